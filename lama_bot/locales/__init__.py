"""The bot's words: one Fluent catalogue for each language, named by the language's tag."""

import re
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Pattern, Resource, TextElement

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(file.stem for file in FOLDER.glob("*.ftl")))
ENGLISH = "en"
_ENTRY = re.compile(rb"\n.*(?:\n(?![\w#-]).*)*")  # Up to the next message or comment.
_ANY_NAME = "\0"


@lru_cache(maxsize=256)
def supported(tag: str | None) -> str | None:
    """The best language for a tag such as `fr-CA`: an exact match, or one with the same base."""
    tag = (tag or "").lower().replace("_", "-")
    relatives = [language for language in LANGUAGES if _base(language) == _base(tag)]
    same = [language for language in relatives if language.lower() == tag]
    return next(iter(same or relatives), None)


class Voice:
    """Formats messages in one language: `say("your-turn")`."""

    def __init__(self, language: str) -> None:
        self.language = language if language in LANGUAGES else supported(language) or ENGLISH

    @property
    def is_right_to_left(self) -> bool:
        return _format(self.language, "direction") == "rtl"

    def __call__(self, message: str, /, **values: str | float) -> str:
        if (name := values.get("name")) is None:
            return _format(self.language, message, **values)
        values["name"] = _ANY_NAME  # So that one cached line serves everybody.
        return _format(self.language, message, **values).replace(_ANY_NAME, str(name))


@lru_cache(maxsize=4096)  # A move redraws several screens, which share most of their lines.
def _format(language: str, message: str, /, **values: str | float) -> str:
    """Format a message. Fall back to English if it is missing or broken in this language."""
    match _message(language, message):
        case Message(value=Pattern(elements=[TextElement(value=text)])):
            return text  # With no bundle, which takes 1 MB for a language that only has its menus.
        case Message(value=Pattern()) as parsed:
            bundle = _bundle(language)
            if not bundle.has_message(message):
                bundle.add_resource(Resource([parsed]))
            pattern = bundle.get_message(message).value
            assert pattern
            formatted, errors = bundle.format_pattern(pattern, values)
            if not errors:
                return str(formatted)
    if language == ENGLISH:
        raise LookupError(f"the message {message} cannot be said")
    return _format(ENGLISH, message, **values)


@cache
def _message(language: str, id: str) -> object:
    """Parse a message at its first use. A whole catalogue would stop the bot for 0.1 s."""
    catalogue = _catalogue(language)
    start = catalogue.find(f"\n{id} =".encode())
    entry = _ENTRY.match(catalogue, start) if start >= 0 else None
    return FluentParser(with_spans=False).parse_entry(entry[0].decode()) if entry else None


@cache
def _bundle(language: str) -> FluentBundle:
    # No automatic direction isolation: the screens add it to the names that need it.
    return FluentBundle([language], use_isolating=False)


@lru_cache(maxsize=2)  # Most languages are only read for their menus.
def _catalogue(language: str) -> bytes:
    """As text, one emoji would make it four times as large."""
    return b"\n" + (FOLDER / f"{language}.ftl").read_text("utf-8-sig").encode()


def _base(tag: str) -> str:
    return tag.partition("-")[0].lower()
