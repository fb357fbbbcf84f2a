"""Draws the bot's profile picture: a llama in front of two cards. Apps crop it to a circle."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

TARGET = Path(__file__).parents[1] / "lama_bot/admin/portrait.jpg"
SIDE = 1280  # Twice what is saved, which smooths the edges.
SKY, WOOL, SHADE, PINK, INK = "#17877f", "#fff6e5", "#ecd9b8", "#f2a7a0", "#3a2e2a"
BLANKET = ("#e4572e", "#f2b200", "#1f76d2")
MIDDLE = SIDE // 2


def card(digit: str, colour: str, angle: int) -> Image.Image:
    face = Image.new("RGBA", (320, 460))
    pen = ImageDraw.Draw(face)
    pen.rounded_rectangle((0, 0, 319, 459), 40, colour, "white", 16)
    x = 115 if angle > 0 else 205
    pen.text((x, 150), digit, "white", ImageFont.load_default(210), "mm", stroke_width=4)
    return face.rotate(angle, Image.Resampling.BICUBIC, expand=True)


def draw_llama(pen: ImageDraw.ImageDraw) -> None:
    def around(x: int, y: int, wide: int, high: int) -> tuple[int, int, int, int]:
        return MIDDLE + x - wide, y - high, MIDDLE + x + wide, y + high

    for side in (-1, 1):
        pen.ellipse(around(side * 150, 290, 58, 165), WOOL)
        pen.ellipse(around(side * 150, 290, 26, 110), PINK)
        for y in range(820, SIDE + 60, 90):
            pen.circle((MIDDLE + side * 135, y), 62, WOOL)
    pen.rectangle(around(0, 1020, 150, 280), WOOL)
    for row, colour in enumerate(BLANKET):
        pen.rounded_rectangle(around(0, 1030 + 52 * row, 210, 28), 28, colour)
    pen.ellipse(around(0, 660, 215, 240), SHADE)
    pen.ellipse(around(0, 620, 235, 245), WOOL)
    for x, y in ((-110, 420), (-45, 375), (45, 375), (110, 420)):
        pen.circle((MIDDLE + x, y), 66, WOOL)
    pen.ellipse(around(0, 735, 122, 108), SHADE)
    pen.ellipse(around(0, 690, 42, 25), INK)
    pen.line((MIDDLE, 700, MIDDLE, 760), INK, 12)
    for side in (-1, 1):
        pen.arc(around(side * 34, 752, 40, 40), 15, 165, INK, 12)
        pen.circle((MIDDLE + side * 122, 580), 32, INK)
        pen.circle((MIDDLE + side * 122 + 10, 569), 10, "white")
        pen.ellipse(around(side * 168, 668, 36, 22), PINK)


def main() -> None:
    picture = Image.new("RGB", (SIDE, SIDE), SKY)
    for face, x in ((card("1", BLANKET[0], 20), 110), (card("6", BLANKET[1], -20), 710)):
        picture.paste(face, (x, 500), face)
    draw_llama(ImageDraw.Draw(picture))
    picture.resize((SIDE // 2, SIDE // 2), Image.Resampling.LANCZOS).save(TARGET, quality=88)


if __name__ == "__main__":
    main()
