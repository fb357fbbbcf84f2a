"""The picture of a game: each player's points, round by round, racing to the limit.

It holds digits and shapes only. Names stay in the caption, where any script works.
"""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from lama_bot.screens.play.scores import Races
from lama_bot.tables.options import ONE_ROUND

# Twice as large as it is shown, so that the app smooths it. A palette takes a byte a pixel.
WIDTH, HEIGHT = 1440, 960
LEFT, RIGHT, TOP, BOTTOM = 120, WIDTH - 310, 70, HEIGHT - 110
BADGE = 32
PAPER, GRID, INK, DANGER = "#fffdf7", "#e6e1d3", "#57534a", "#fbe4df"
GOLD = "#f2b200"
CROWN = ((4, 20), (0, -16), (16, 0), (30, -24), (44, 0), (60, -16), (56, 20))
COLOURS = ("#2e9e44", "#1f76d2", "#ee8400", "#d7312e", "#9546c4", "#3d4450")
# The outlines of `scores.KEYS`, in eighths of a badge. The first is a circle.
SHAPES = (
    (),
    ((-7, -7), (7, -7), (7, 7), (-7, 7)),
    ((0, -8), (8, 0), (0, 8), (-8, 0)),
    ((0, -7), (8, 7), (-8, 7)),
    ((0, -4), (2, -7), (6, -7), (8, -4), (7, 1), (0, 8), (-7, 1), (-8, -4), (-6, -7), (-2, -7)),
    (
        *((-2, -8), (2, -8), (2, -2), (8, -2), (8, 2), (2, 2)),
        *((2, 8), (-2, 8), (-2, 2), (-8, 2), (-8, -2), (-2, -2)),
    ),
)
MOST_LABELS = 12


@lru_cache(maxsize=4)  # The group and each player get the same picture.
def draw(races: Races) -> bytes:
    """A PNG."""
    lines, limit = races.lines, races.limit
    rounds, highest = len(lines[0]) - 1, max(limit, *map(max, lines)) + 3

    def x(round: int) -> float:
        return LEFT + (RIGHT - LEFT) * round / rounds

    def y(points: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * points / highest

    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(50)
    if limit != ONE_ROUND:
        pen.rectangle((LEFT, TOP, RIGHT, y(limit)), DANGER)
    for points in range(0, highest, 10):
        pen.line((LEFT, y(points), RIGHT, y(points)), *((INK, 6) if points == limit else (GRID, 3)))
        pen.text((LEFT - 24, y(points)), str(points), INK, font, "rm")
    for round in range(rounds, 0, -(rounds // MOST_LABELS + 1)):
        pen.text((x(round), BOTTOM + 30), str(round), INK, font, "mt")

    lowest_first = sorted(range(len(lines)), key=lambda key: lines[key][-1])
    heights = _spread([y(lines[key][-1]) for key in lowest_first])
    badges = dict(zip(lowest_first, heights, strict=True))
    for key in reversed(range(len(lines))):  # The winner goes on top.
        race, colour, badge = lines[key], COLOURS[key], badges[key]
        path = [(x(round), y(points)) for round, points in enumerate(race)]
        pen.line(path, colour, 9, joint="curve")
        for point in path[1:]:
            pen.circle(point, 11, colour)
        pen.line((*path[-1], RIGHT + 90, badge), colour, 3)
        _draw_key(pen, key, RIGHT + 90, badge)
        pen.text((RIGHT + 140, badge), str(race[-1]), colour, font, "lm")
        if key < races.winners:  # Without it, the highest line looks like the best.
            pen.polygon([(RIGHT + 215 + dx, badge + dy) for dx, dy in CROWN], GOLD)

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _draw_key(pen: ImageDraw.ImageDraw, key: int, x: float, y: float) -> None:
    step = BADGE / 8
    if outline := SHAPES[key]:
        pen.polygon([(x + step * right, y + step * down) for right, down in outline], COLOURS[key])
    else:
        pen.circle((x, y), BADGE, COLOURS[key])


def _spread(heights: list[float]) -> list[float]:
    """Move badges apart, given from the lowest up, and keep them all in the picture."""
    gap, spread = 2 * BADGE + 6, heights[:1]
    for height in heights[1:]:
        spread.append(min(height, spread[-1] - gap))
    return [max(height, TOP + gap * (len(spread) - 1 - n)) for n, height in enumerate(spread)]
