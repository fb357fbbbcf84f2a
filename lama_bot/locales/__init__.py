"""The bot's words: one Fluent catalogue for each language, named by the language's tag."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Pattern, Resource, TextElement

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(file.stem for file in FOLDER.glob("*.ftl")))
ENGLISH = "en"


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
        return _format(self.language, message, **values)


@lru_cache(maxsize=4096)  # A move redraws several screens, which share most of their lines.
def _format(language: str, message: str, /, **values: str | float) -> str:
    """Format a message. Fall back to English if it is missing or broken in this language."""
    if text := _fixed_texts(language).get(message):
        return text
    bundle = _bundle(language)
    if bundle.has_message(message) and (pattern := bundle.get_message(message).value):
        formatted, errors = bundle.format_pattern(pattern, values)
        if not errors:
            return str(formatted)
    if language == ENGLISH:
        raise LookupError(f"the message {message} cannot be said")
    return _format(ENGLISH, message, **values)


@cache
def _fixed_texts(language: str) -> dict[str, str]:
    """The messages with no placeholders, such as the menus that are set for every language.

    These need no `FluentBundle`, which takes over 1 MB, so unused languages never load a bundle.
    """
    texts = {}
    for entry in _catalogue(language).body:
        match entry:
            case Message(value=Pattern(elements=[TextElement(value=text)])):
                texts[entry.id.name] = text
    return texts


@cache
def _bundle(language: str) -> FluentBundle:
    # No automatic direction isolation: the screens add it to the names that need it.
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(_catalogue(language))
    return bundle


def _catalogue(language: str) -> Resource:
    text = (FOLDER / f"{language}.ftl").read_text("utf-8-sig")
    return FluentParser(with_spans=False).parse(text)


def _base(tag: str) -> str:
    return tag.partition("-")[0].lower()
