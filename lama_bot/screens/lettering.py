"""Names in pictures. The font, FiraGO, has the scripts of all the bot's languages."""

from functools import cache
from io import BytesIO

import pymupdf_fonts
import regex
from arabic_reshaper import ArabicReshaper
from bidi import get_display
from PIL import ImageFont

from lama_bot.screens.plain import without_emoji

SIZE = 50
_NO_SUCH_CHARACTER = "\uffff"
# Pillow can join and order letters itself only with a system library that a host may not have.
_RESHAPER = ArabicReshaper({"use_unshaped_instead_of_isolated": True, "support_ligatures": False})
# FiraGO has these scripts too, but they cannot be written letter by letter.
_NEEDS_SHAPING = regex.compile(r"[\p{Devanagari}\p{Thai}]")


@cache
def font(size: int = SIZE) -> ImageFont.FreeTypeFont:
    file = BytesIO(pymupdf_fonts.myfont("figo"))
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(name: str) -> str:
    """The name's letters from left to right, or "" if the font cannot write it."""
    text = regex.sub(r"\p{Cf}", "", without_emoji(name)).strip()
    text = str(get_display(_RESHAPER.reshape(text)))
    is_missing = (_shape(character) == _shape(_NO_SUCH_CHARACTER) for character in text)
    return "" if _NEEDS_SHAPING.search(text) or any(is_missing) else text


def _shape(character: str) -> bytes:
    return bytes(font().getmask(character))
