"""A message's text and keyboard.

Screens are written as plain text and escaped here, once, so a name can never become markup.
"""

from collections.abc import Iterable
from hashlib import blake2b
from html import escape
from typing import Literal, NamedTuple

# They stand for < and >. `names.tidy` keeps control characters out of users' text.
_OPEN, _CLOSE = "\x02", "\x03"

Style = Literal["primary", "success", "danger"]


class Button(NamedTuple):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: Style | None = None


class Screen(NamedTuple):
    html: str
    keyboard: tuple[tuple[Button, ...], ...] = ()

    @property
    def digest(self) -> str:
        buttons = (f"{b.text}{b.callback_data or b.url}" for row in self.keyboard for b in row)
        parts = [self.html, *buttons]
        return blake2b("\0".join(parts).encode(), digest_size=6).hexdigest()


def bold(text: str) -> str:
    return _tag("b", text)


def mention(user: int, name: str) -> str:
    """It notifies them, even in a group that they have muted."""
    return _tag("a", name, f' href="tg://user?id={user}"')


def relative_time(unix: float) -> str:
    """Telegram's apps keep it up to date. Old ones show the hour, which stays true."""
    minutes, seconds = divmod(int(unix), 60)
    hours, minutes = divmod(minutes, 60)
    hour = f"{hours % 24:02}:{minutes:02}:{seconds:02} UTC"
    return _tag("tg-time", hour, f' unix="{int(unix)}" format="r"')


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def copyable(text: str) -> str:
    """In a fixed font, which Telegram copies at a tap."""
    return _tag("code", text)


def screen(*paragraphs: Iterable[str], keyboard: Iterable[Iterable[Button | None]] = ()) -> Screen:
    """Join paragraphs of lines. Empty lines, paragraphs, buttons and rows are left out."""
    text = "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
    html = escape(text, quote=False).replace(_OPEN, "<").replace(_CLOSE, ">")
    rows = (tuple(filter(None, row)) for row in keyboard)
    return Screen(html, tuple(filter(None, rows)))


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"{_OPEN}{name}{attributes}{_CLOSE}{text}{_OPEN}/{name}{_CLOSE}"
