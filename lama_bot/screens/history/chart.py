"""The picture of a review: a player's chance at each of their choices. It holds no words."""

from io import BytesIO
from itertools import groupby
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from lama_bot.screens.play.chart import BADGE, GRID, HEIGHT, INK, MOST_LABELS, PAPER, WIDTH
from lama_bot.tables.history.review import Curve

LEFT, RIGHT, TOP, BOTTOM = 170, WIDTH - 60, 70, HEIGHT - 110
BAND, LINE, LOSS = "#f4f0e4", "#1f76d2", "#d7312e"
STEP = 25  # Percent, between two lines of the grid.
BADGE_GAP = 2 * BADGE + 6

Point = tuple[float, float]


def draw(curve: Curve) -> bytes:
    """A PNG. The line drops at a mistake, and each round has its band."""
    count, highest = len(curve.best), max(ceil(max(curve.best) / STEP), 2) * STEP

    def x(place: float) -> float:
        return LEFT + (RIGHT - LEFT) * (place + 0.5) / count

    def y(percent: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * percent / highest

    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(50)
    labelled_at = -float(WIDTH)
    for round, places in groupby(range(count), curve.rounds.__getitem__):
        span = list(places)
        left, right = x(span[0] - 0.5), x(span[-1] + 0.5)
        if round % 2 == 0:
            pen.rectangle((left, TOP, right, BOTTOM), BAND)
        if (middle := (left + right) / 2) - labelled_at >= (RIGHT - LEFT) / MOST_LABELS / 1.5:
            pen.text((middle, BOTTOM + 30), str(round), INK, font, "mt")
            labelled_at = middle
    for percent in range(0, highest + 1, STEP):
        pen.line((LEFT, y(percent), RIGHT, y(percent)), GRID, 3)
        pen.text((LEFT - 24, y(percent)), f"{percent}%", INK, font, "rm")

    drops = [((x(n), y(curve.best[n])), (x(n), y(curve.made[n]))) for n in range(count)]
    pen.line([point for drop in drops for point in drop], LINE, 7, joint="curve")
    pen.circle(drops[-1][1], 11, LINE)
    badges: list[Point] = []
    for place in curve.marked:
        badges.append(_free_spot(*drops[place], badges))
        pen.line((*drops[place][1], *badges[-1]), LOSS, 3)
        pen.line(drops[place], LOSS, 15)
    for number, badge in enumerate(badges, 1):
        pen.circle(badge, BADGE, LOSS)
        pen.text(badge, str(number), "white", font, "mm")

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _free_spot(top: Point, foot: Point, taken: list[Point]) -> Point:
    """Under a drop or else over it, clear of the other badges and within the picture."""
    across = foot[0]
    below = [foot[1] + BADGE_GAP * n for n in range(1, 6)]
    above = [top[1] - BADGE_GAP * n for n in range(1, 6)]
    for height in [*below, *above]:
        is_clear = all(max(abs(across - x), abs(height - y)) >= BADGE_GAP for x, y in taken)
        if is_clear and BADGE <= height <= BOTTOM - BADGE:
            return across, height
    return across, (top[1] + foot[1]) / 2
