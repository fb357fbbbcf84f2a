"""The pictures: a game's scores, a review's chances, and games by day for `/status`.

Each player has a shape that the caption repeats, since the font cannot write every name.
Import this module only when a picture is wanted, since Pillow takes memory.
"""

from functools import lru_cache
from io import BytesIO
from itertools import groupby
from math import ceil
from random import Random

from PIL import Image, ImageDraw, ImageFont

from lama_bot.screens import lettering
from lama_bot.screens.club.championship import Podium
from lama_bot.screens.play.scores import Races
from lama_bot.tables.history.review import Curve
from lama_bot.tables.options import ONE_ROUND

# Twice the displayed size, so that Telegram smooths the edges when it scales the picture down.
WIDTH, HEIGHT = 1440, 960
TOP, BOTTOM = 70, HEIGHT - 110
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
BAND, LINE, LOSS = "#f4f0e4", "#1f76d2", "#d7312e"
STEP = 25  # Percent, between two lines of the grid.
BADGE_GAP = 2 * BADGE + 6
WEEK = 7
NIGHT, CONFETTI = "#17402f", 70
STEPS = ((720, 500, GOLD), (270, 640, "#cfd4da"), (1170, 720, "#cd8b52"))  # Middle, top, colour.

Point = tuple[float, float]


@lru_cache(maxsize=4)  # The group and each player get the same picture.
def of_scores(races: Races) -> bytes:
    """Each player's points, round by round."""
    names = [lettering.drawable(name) for name in races.names]
    name_width = max(map(lettering.font().getlength, names), default=0)
    left, right = 120, WIDTH - 310 - name_width
    lines, limit = races.lines, races.limit
    rounds, highest = len(lines[0]) - 1, max(limit, *map(max, lines)) + 3

    def x(round: int) -> float:
        return left + (right - left) * round / rounds

    def y(points: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * points / highest

    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(50)
    if limit != ONE_ROUND:
        pen.rectangle((left, TOP, right, y(limit)), DANGER)
    for points in range(0, highest, 10):
        pen.line((left, y(points), right, y(points)), *((INK, 6) if points == limit else (GRID, 3)))
        pen.text((left - 24, y(points)), str(points), INK, font, "rm")
    for round in range(rounds, 0, -(rounds // MOST_LABELS + 1)):
        pen.text((x(round), BOTTOM + 30), str(round), INK, font, "mt")

    lowest_first = sorted(range(len(lines)), key=lambda key: lines[key][-1])
    heights = _spread([y(lines[key][-1]) for key in lowest_first])
    badges = dict(zip(lowest_first, heights, strict=True))
    for key in reversed(range(len(lines))):  # Draw the winner's line last, on top.
        race, colour, badge = lines[key], COLOURS[key], badges[key]
        path = [(x(round), y(points)) for round, points in enumerate(race)]
        pen.line(path, colour, 9, joint="curve")
        for point in path[1:]:
            pen.circle(point, 11, colour)
        pen.line((*path[-1], right + 90, badge), colour, 3)
        _draw_key(pen, key, right + 90, badge)
        pen.text((right + 140, badge), names[key] if names else "", colour, lettering.font(), "lm")
        pen.text((right + 215 + name_width, badge), str(race[-1]), INK, font, "rm")
        if key < races.winners:  # Crown the winners, or the highest line looks like the best.
            pen.polygon([(right + 230 + name_width + dx, badge + dy) for dx, dy in CROWN], GOLD)
    return _png(picture)


@lru_cache(maxsize=2)
def of_podium(podium: Podium) -> bytes:
    """The best three of a championship. The champion stands in the middle, under a crown."""
    picture = Image.new("P", (WIDTH, HEIGHT), NIGHT)
    pen, rng = ImageDraw.Draw(picture), Random(0)
    for number in range(CONFETTI):
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT // 4)
        pen.regular_polygon((x, y, 11), 4, rng.randrange(90), COLOURS[number % 5])
    for rank, (name, (middle, top, colour)) in enumerate(zip(podium.names, STEPS, strict=False), 1):
        pen.rounded_rectangle((middle - 215, top, middle + 215, HEIGHT + 30), 24, colour)
        pen.text((middle, top + 110), str(rank), NIGHT, ImageFont.load_default(160), "mm")
        pen.text(
            (middle, top - 30),
            lettering.drawable(name),
            PAPER,
            lettering.font(84 if rank == 1 else 60),
            "md",
        )
    middle, top, _ = STEPS[0]
    pen.polygon([(middle + 4 * (dx - 30), top - 240 + 4 * dy) for dx, dy in CROWN], GOLD)
    return _png(picture)


def of_review(curve: Curve) -> bytes:
    """A player's winning chance at each decision. Every second round has a shaded background."""
    left, right = 170, WIDTH - 60
    count, highest = len(curve.best), max(ceil(max(curve.best) / STEP), 2) * STEP

    def x(place: float) -> float:
        return left + (right - left) * (place + 0.5) / count

    def y(percent: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * percent / highest

    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(50)
    labelled_at = -float(WIDTH)
    for round, places in groupby(range(count), curve.rounds.__getitem__):
        span = list(places)
        start, end = x(span[0] - 0.5), x(span[-1] + 0.5)
        if round % 2 == 0:
            pen.rectangle((start, TOP, end, BOTTOM), BAND)
        if (middle := (start + end) / 2) - labelled_at >= (right - left) / MOST_LABELS / 1.5:
            pen.text((middle, BOTTOM + 30), str(round), INK, font, "mt")
            labelled_at = middle
    for percent in range(0, highest + 1, STEP):
        pen.line((left, y(percent), right, y(percent)), GRID, 3)
        pen.text((left - 24, y(percent)), f"{percent}%", INK, font, "rm")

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
    return _png(picture)


def of_days(games: dict[str, int]) -> bytes:
    """A bar chart of games per day."""
    left, right = 70, WIDTH - 70
    picture = Image.new("P", (WIDTH, HEIGHT), PAPER)
    pen = ImageDraw.Draw(picture)
    step, most = (right - left) / len(games), max(1, *games.values())
    count_font = ImageFont.load_default(min(36, 1.6 * step / len(str(most))))
    date_font = ImageFont.load_default(40)
    pen.line((left, BOTTOM, right, BOTTOM), GRID, 4)
    for ago, (day, count) in enumerate(reversed(games.items())):
        middle, top = right - (ago + 0.5) * step, BOTTOM - (BOTTOM - TOP) * count / most
        if count:
            colour = COLOURS[1] if ago else COLOURS[0]  # Today's count is not final.
            pen.rectangle((middle - 0.4 * step, top, middle + 0.4 * step, BOTTOM), colour)
            pen.text((middle, top - 10), str(count), INK, count_font, "mb")
        if ago % WEEK == 0:
            pen.line((middle, BOTTOM, middle, BOTTOM + 16), INK, 3)
            pen.text((middle, BOTTOM + 28), day, INK, date_font, "mt")
    return _png(picture)


def _draw_key(pen: ImageDraw.ImageDraw, key: int, x: float, y: float) -> None:
    step = BADGE / 8
    if outline := SHAPES[key]:
        pen.polygon([(x + step * right, y + step * down) for right, down in outline], COLOURS[key])
    else:
        pen.circle((x, y), BADGE, COLOURS[key])


def _spread(heights: list[float]) -> list[float]:
    """Move badges apart, and keep them in the picture. `heights` starts with the lowest badge."""
    gap, spread = 2 * BADGE + 6, heights[:1]
    for height in heights[1:]:
        spread.append(min(height, spread[-1] - gap))
    return [max(height, TOP + gap * (len(spread) - 1 - n)) for n, height in enumerate(spread)]


def _free_spot(top: Point, foot: Point, taken: list[Point]) -> Point:
    """Find a free place for a mistake's badge: below the drop in the line, or else above it."""
    across = foot[0]
    below = [foot[1] + BADGE_GAP * n for n in range(1, 6)]
    above = [top[1] - BADGE_GAP * n for n in range(1, 6)]
    for height in [*below, *above]:
        is_clear = all(max(abs(across - x), abs(height - y)) >= BADGE_GAP for x, y in taken)
        if is_clear and BADGE <= height <= BOTTOM - BADGE:
            return across, height
    return across, (top[1] + foot[1]) / 2


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
