"""Makes names and titles, which can be any Unicode, safe and short enough for a row."""

import unicodedata
from functools import lru_cache
from itertools import accumulate

import regex

# Widths, in average letters. Long names often differ only at the end, so we keep the end.
NAME_WIDTH = 12
NAME_END = 3
TITLE_WIDTH = 30
LONGEST_GRAPHEME = 10  # In characters. No emoji is longer, but stacked accents can be.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that show nothing.
_DIRECTIONS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_WIDTHS = (
    (regex.compile(r"[\p{Ea=W}\p{Ea=F}\p{Extended_Pictographic}\p{RI}\u20e3]"), 2.4),
    (regex.compile("[MWmw@%ÆŒæœЖМФШЩЫЮжмфшщыю]"), 1.6),
    (regex.compile(r"[fijlrtI .,'!|-]"), 0.6),
    (regex.compile(r"\p{Lu}"), 1.25),
)


@lru_cache(maxsize=4096)
def tidy(text: str, width: int = NAME_WIDTH, end: int = NAME_END) -> str:
    """Return the text as one line, cut to about `width`. Empty if nothing in it is visible."""
    text = "".join(" " if c in _BLANKS else c for c in text if c not in _DIRECTIONS)
    text = "".join(c for c in " ".join(text.split()) if _is_harmless(c))
    if not looks(text).strip():
        return ""
    graphemes = [grapheme[:LONGEST_GRAPHEME] for grapheme in regex.findall(r"\X", text)]
    if len(_fitting(graphemes, width)) < len(graphemes):
        last = _fitting(graphemes[::-1], end)[:end][::-1]
        first = _fitting(graphemes, width - 1 - sum(map(_width, last)))
        graphemes = ["".join(first).rstrip(), "…", *last]
    text = "".join(graphemes)
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
        return f"\u2068{text}\u2069"  # Stop right-to-left text from reordering its row.
    return text


@lru_cache(maxsize=4096)
def looks(name: str) -> str:
    """Return a key that is equal for names that look the same on screen."""
    return "".join(filter(_takes_room, unicodedata.normalize("NFKC", name)))


def _fitting(graphemes: list[str], width: float) -> list[str]:
    widths = accumulate(map(_width, graphemes))
    return [grapheme for grapheme, so_far in zip(graphemes, widths, strict=True) if so_far <= width]


def _width(grapheme: str) -> float:
    """The width on screen, or more for stacked accents, which count towards Telegram's limits."""
    seen = next((width for pattern, width in _WIDTHS if pattern.search(grapheme)), 1)
    return max(seen, len(grapheme.encode("utf-16-le")) / 4)


def _is_harmless(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cs")


def _takes_room(character: str) -> bool:
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")
