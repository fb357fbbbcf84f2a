"""Telegram's HTML, parsed as Telegram does it: into plain text and entities."""

import re
from dataclasses import dataclass, replace

from .wire import ApiError, Json, bad_request, present

MAX_ENTITIES = 100
TAGS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
LITERAL = ("code", "pre", "text_link")  # Nothing inside these is marked as a command.
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

TOKEN = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*)(>?)|[^<]+""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S+))?""")
CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
TIME_FORMAT = re.compile("r|w?[dD]?[tT]?")
BARE_VALUE = re.compile("[A-Za-z0-9.-]*")  # What an attribute may be without quotes.
ADDRESS = re.compile(r"https://\S+")
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


@dataclass(frozen=True, slots=True)
class Entity:
    """A formatted stretch of a text, measured in UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    unix_time: int | None = None
    date_time_format: str | None = None

    def overlaps(self, other: "Entity") -> bool:
        end, others_end = self.offset + self.length, other.offset + other.length
        return self.offset < others_end and other.offset < end

    def to_json(self) -> Json:
        span = {"type": self.type, "offset": self.offset, "length": self.length}
        return span | present(
            url=self.url, unix_time=self.unix_time, date_time_format=self.date_time_format
        )


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def parse(source: str, mode: str = "") -> tuple[str, list[Entity]]:
    """Give the text that people see, and its entities, outermost first."""
    if mode and mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, entities = _trim(*_parse_html(source)) if mode else _trim(source, [])
    commands = [
        Entity("bot_command", units(text[: command.start()]), len(command[0]))
        for command in COMMAND.finditer(text)
    ]
    entities = entities[:MAX_ENTITIES]
    literal = [entity for entity in entities if entity.type in LITERAL]
    entities += [c for c in commands if not any(entity.overlaps(c) for entity in literal)]
    entities += [
        Entity("url", units(text[: address.start()]), units(address[0]))
        for address in ADDRESS.finditer(text)
    ]
    return text, sorted(entities, key=lambda entity: (entity.offset, -entity.length))


def _parse_html(source: str) -> tuple[str, list[Entity]]:
    text, end = "", 0
    entities: list[Entity] = []
    opened: list[tuple[str, int, dict[str, str]]] = []
    for token in TOKEN.finditer(source):
        if token[2] is None:
            piece = _unescape(token[0])
            text, end = text + piece, end + units(piece)
            continue
        closing, tag = token[1], token[2].lower()
        if not token[4]:
            raise _malformed(f"Unclosed {'end' if closing else 'start'} tag", token)
        if not closing:
            opened.append((tag, end, _start_tag(tag, token)))
            continue
        if not opened:
            raise _malformed("Unexpected end tag", token)
        expected, start, attributes = opened.pop()
        if tag not in (expected, ""):
            detail = f', expected "</{expected}>", found "</{tag}>"'
            raise _malformed("Unmatched end tag", token, detail)
        kind = "expandable_blockquote" if "expandable" in attributes else TAGS[expected]
        if expected == "tg-time":
            unix, format = int(attributes["unix"]), attributes.get("format")
            entities.append(Entity(kind, start, end - start, None, unix, format))
        elif expected != "a" or "href" in attributes:
            entities.append(Entity(kind, start, end - start, attributes.get("href")))
    if opened:
        problem = f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"'
        raise bad_request(f"can't parse entities: {problem}")
    return text, entities


def _start_tag(tag: str, token: re.Match[str]) -> dict[str, str]:
    """Check a start tag, and give its attributes."""
    if tag not in TAGS:
        raise _malformed(f'Unsupported start tag "{tag}"', token)
    attributes = {name: _unescape(text.strip("\"'")) for name, text in ATTRIBUTE.findall(token[3])}
    if tag == "span" and attributes.get("class") != "tg-spoiler":
        raise _malformed('Tag "span" must have class "tg-spoiler"', token)
    if tag == "tg-time" and not attributes.get("unix", "").isdecimal():
        raise _malformed("Invalid date specified", token)
    if tag == "tg-time" and not TIME_FORMAT.fullmatch(attributes.get("format", "")):
        raise _malformed("Invalid date format used", token)
    if any(
        not BARE_VALUE.fullmatch(text)
        for _, text in ATTRIBUTE.findall(token[3])
        if text[:1] not in "\"'"
    ):
        raise _malformed("Unexpected end of name token", token)
    return attributes


def _malformed(problem: str, token: re.Match[str], detail: str = "") -> ApiError:
    offset = len(token.string[: token.start()].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else match[0]

    return CHARACTER.sub(character, text)


def _trim(text: str, entities: list[Entity]) -> tuple[str, list[Entity]]:
    trimmed = text.strip(" \n")
    shift, size = len(text) - len(text.lstrip(" \n")), units(trimmed)
    kept = []
    for entity in entities:
        start = max(0, entity.offset - shift)
        end = min(size, entity.offset + entity.length - shift)
        if end > start:
            kept.append(replace(entity, offset=start, length=end - start))
    return trimmed, kept
