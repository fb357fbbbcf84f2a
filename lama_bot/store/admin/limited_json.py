"""Reads a large JSON text one value at a time, within limits on size, depth and count.

The `json` module has no limits, and 1 MB of `{},` takes 24 MB once it is parsed. So the parser
is only ever given a window of the text, which is measured first.
"""

import json
import re
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import IO, Any, NoReturn

from lama_bot.store.admin.refusals import OverLimit

LONGEST_ENTRY = 8 * 2**20  # In characters. An entry is any value that is parsed in one piece.
MOST_VALUES_IN_ENTRY = 100_000
MOST_VALUES = 16_000_000  # A person has about 50.
DEEPEST = 32
LONGEST_NUMBER = 100  # In characters.

_CHUNK = 64 * 1024
_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_NOT_QUOTE_OR_BRACKET = bytes(set(range(256)) - set(b'"[]{}'))
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes: 1 and -1.


def _check_number(number: str) -> None:
    if len(number) > LONGEST_NUMBER:
        raise OverLimit(f"a number of over {LONGEST_NUMBER} digits")


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


PARSER = json.JSONDecoder()
# Checks the syntax and the length of numbers, and builds no numbers or objects.
CHECKER = json.JSONDecoder(
    parse_int=_check_number,
    parse_float=_check_number,
    parse_constant=_refuse_constant,
    object_pairs_hook=len,
)


def count_values(text: str) -> int:
    """Every value follows one of these signs. Counting those in strings too keeps this fast."""
    return text.count(",") + text.count("[") + text.count("{")


def check_total(values: int) -> None:
    if values > MOST_VALUES:
        raise OverLimit(f"over {MOST_VALUES:,} values")


def check_size(length: int, values: int) -> None:
    if length > LONGEST_ENTRY:
        raise OverLimit(f"an entry of over {LONGEST_ENTRY // 2**20} MB")
    if values > MOST_VALUES_IN_ENTRY:
        raise OverLimit(f"an entry of over {MOST_VALUES_IN_ENTRY:,} values")


def check_depth(text: str, depth: int) -> None:
    """`text` starts outside any string, and inside `depth` brackets."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    signs = unescaped.translate(_DEPTH_STEPS, delete=_NOT_QUOTE_OR_BRACKET)
    # Most strings are now empty. Dropping them first makes the split much faster.
    outside_strings = b"".join(signs.replace(b'""', b"").split(b'"')[::2])
    if max(accumulate(array("b", outside_strings), initial=depth)) > DEEPEST:
        raise OverLimit(f"brackets nested over {DEEPEST} deep")


class Cursor:
    """A position in a JSON text. Its methods raise OverLimit, or ValueError for bad syntax."""

    def __init__(self, text: IO[str]) -> None:
        self._text = text
        self._window, self._position = "", 0
        self._depth = 0
        self._values_read = 0
        self._is_measured = False  # Whether the window may be given to the parser.

    def peek(self) -> str:
        """Skip white space, and return the next character, or "" at the end of the text."""
        while not (found := _NOT_SPACE.search(self._window, self._position)):
            self._window, self._position = self._read()[0], 0
            self._is_measured = False
            if not self._window:
                return ""
        self._position = found.start()
        return found[0]

    def take(self, sign: str) -> None:
        if self.peek() != sign:
            raise ValueError(f"{sign} is missing")
        self._position += 1

    def items(self, opening: str, closing: str) -> Iterator[int]:
        """Step through an array or an object. At each step, the caller must read one item."""
        self.take(opening)
        self._depth += 1
        count = 0
        while self.peek() != closing:
            if count:
                self.take(",")
            yield (count := count + 1)
        self.take(closing)
        self._depth -= 1

    def value(self, parser: json.JSONDecoder) -> Any:
        self.peek()
        if self._is_measured:
            with suppress(json.JSONDecodeError):  # The value may continue after the window.
                value, end = parser.raw_decode(self._window, self._position)
                # A number that the window cuts would parse, but as another number.
                if end + LONGEST_NUMBER < len(self._window):
                    return self._accept(value, end)
        values = self._fill_window()
        try:
            return self._accept(*parser.raw_decode(self._window))
        except json.JSONDecodeError as error:
            is_unfinished = (
                error.msg.startswith("Unterminated") or error.pos > len(self._window) - 20
            )
            if is_unfinished:
                check_size(len(self._window), values)
            raise

    def _accept(self, value: Any, end: int) -> Any:
        if (length := end - self._position) > MOST_VALUES_IN_ENTRY:
            check_size(length, count_values(self._window[self._position : end]))
        self._position = end
        return value

    def _fill_window(self) -> int:
        """Make the window, from the cursor on, just larger than any entry. Count its values."""
        pieces = [self._window[self._position :]]
        self._window = ""
        length, values = len(pieces[0]), count_values(pieces[0])
        while length <= LONGEST_ENTRY and values <= MOST_VALUES_IN_ENTRY:
            piece, piece_values = self._read()
            if not piece:
                break
            pieces.append(piece)
            length, values = length + len(piece), values + piece_values
        self._window, self._position = "".join(pieces), 0
        pieces.clear()
        check_depth(self._window, self._depth)
        self._is_measured = True
        return values

    def _read(self) -> tuple[str, int]:
        piece = self._text.read(_CHUNK)
        self._values_read += (values := count_values(piece))
        check_total(self._values_read)
        return piece, values
