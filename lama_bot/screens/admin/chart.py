"""The picture of `/status`: a bar of games for each day. It holds digits only."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from lama_bot.screens.play.chart import COLOURS, GRID, INK, PAPER

WIDTH, HEIGHT = 1440, 720
LEFT, RIGHT, TOP, BOTTOM = 70, WIDTH - 70, 90, HEIGHT - 100
WEEK = 7


def draw(games: dict[str, int]) -> bytes:
    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen = ImageDraw.Draw(picture)
    step, most = (RIGHT - LEFT) / len(games), max(1, *games.values())
    count_font = ImageFont.load_default(min(36, 1.6 * step / len(str(most))))
    date_font = ImageFont.load_default(40)
    pen.line((LEFT, BOTTOM, RIGHT, BOTTOM), GRID, 4)
    for ago, (day, count) in enumerate(reversed(games.items())):
        middle, top = RIGHT - (ago + 0.5) * step, BOTTOM - (BOTTOM - TOP) * count / most
        if count:
            colour = COLOURS[1] if ago else COLOURS[0]  # Today is not over.
            pen.rectangle((middle - 0.4 * step, top, middle + 0.4 * step, BOTTOM), colour)
            pen.text((middle, top - 10), str(count), INK, count_font, "mb")
        if ago % WEEK == 0:
            pen.line((middle, BOTTOM, middle, BOTTOM + 16), INK, 3)
            pen.text((middle, BOTTOM + 28), day, INK, date_font, "mt")
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
