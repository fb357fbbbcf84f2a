"""Converts between a document and its JSON, which any release may have written.

An older format is migrated in memory. Fields that this release does not know survive its saves.
An unknown value means that a later release wrote the document, so it must not be changed.
"""

import json
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from lama_bot.store.migrations import STEPS, Json
from lama_bot.tables.model import Document

D = TypeVar("D", bound=Document)

# pydantic's error types for an unknown enum value, and for a tuple with too many items.
_UNKNOWN_WORD = ("enum", "literal_error")
_UNKNOWN_SHAPE = ("union_tag_invalid", "unexpected_positional_argument", "too_long")


class LaterRelease(Exception):
    """A later release wrote the document, so this release must not change it."""


class Body(NamedTuple):
    """A document's JSON, in the latest format."""

    whole: bytes = b""
    known: bytes = b""  # The same JSON, with only the fields that this release knows.


class Opened(NamedTuple, Generic[D]):
    document: D
    body: Body


def read(kind: type[D], stored: bytes) -> Opened[D]:
    """Raises LaterRelease, or ValueError for a document that is damaged."""
    whole = _migrated(kind, stored)
    document = parse(kind, whole)
    return Opened(document, Body(whole, document.model_dump_json().encode()))


def parse(kind: type[D], current: bytes) -> D:
    """Parse JSON that is already in the latest format."""
    try:
        return kind.model_validate_json(current)
    except ValidationError as failure:
        for error in failure.errors():
            unknown_word = error["type"] in _UNKNOWN_WORD and isinstance(error["input"], str)
            if unknown_word or error["type"] in _UNKNOWN_SHAPE:
                field = ".".join(map(str, error["loc"]))
                raise LaterRelease(f"its {field} is from a newer release") from None
        raise


def write(document: Document, before: Body) -> Body:
    """Return the JSON to store, or `before` itself if the document has not changed."""
    known = document.model_dump_json().encode()
    if known == before.known:
        return before
    if before.whole == before.known:
        return Body(known, known)
    fields = json.loads(known)
    _carry_over(json.loads(before.whole), json.loads(before.known), fields)
    return Body(_dump(fields), known)


def latest_format(kind: type[Document]) -> int:
    return len(STEPS.get(kind, ())) + 1


def _migrated(kind: type[Document], stored: bytes) -> bytes:
    latest = latest_format(kind)
    if stored.startswith(b'{"format":%d,' % latest):
        return stored
    fields = json.loads(stored)
    format = fields.get("format", 1) if isinstance(fields, dict) else None
    if not isinstance(format, int) or format < 1:
        raise ValueError("no format")
    if format > latest:
        raise LaterRelease(f"format {format} is from a newer release; this one reads {latest}")
    try:
        for step in STEPS.get(kind, ())[format - 1 :]:
            step(fields)
    except (LookupError, TypeError, AttributeError):
        raise ValueError(f"not of format {format}") from None
    return _dump(fields | {"format": latest})


def _carry_over(whole: Any, known: Any, new: Any) -> None:
    """Copy into `new` the fields that `whole` has and `known` lacks."""
    if isinstance(whole, dict) and isinstance(known, dict) and isinstance(new, dict):
        for name, value in whole.items():
            if name not in known:
                new.setdefault(name, value)
            elif name in new:
                _carry_over(value, known[name], new[name])
    elif isinstance(whole, list) and isinstance(new, list):
        # Items may have moved, so each is found again by its first two fields.
        now = {_identity(item): item for item in new if isinstance(item, dict)}
        for item, known_item in zip(whole, known, strict=True):
            if isinstance(known_item, dict):
                _carry_over(item, known_item, now.get(_identity(known_item)))


def _identity(item: Json) -> str:
    return str(list(item.values())[:2])


def _dump(fields: Json) -> bytes:
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode()
