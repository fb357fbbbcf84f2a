"""The card table's files. Their address names their content, so a cache may keep them."""

import base64
import gzip
import hashlib
import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from lama_bot.locales import LANGUAGES, Voice

FOLDER = Path(__file__).with_name("static")
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# These are put inside the page, so that they run even if no other file arrives.
FIRST_SCRIPTS = ("first/bridge.js", "first/trouble.js")
FIRST_STYLES = ("styles/cards.css", "styles/page.css")  # The others build on these.
# The messages `page-<name>` that a page must know before it has a connection.
FIRST_WORDS = ("offline", "too-old", "failed", "no-connection", "back-to-chat")


class File(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes

    @classmethod
    def of(cls, content_type: str, body: bytes) -> "File":
        return cls(f"{content_type}; charset=utf-8", body, gzip.compress(body))


@cache
def by_name() -> dict[str, File]:
    paths = {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*"))}
    return {
        name: File.of(CONTENT_TYPES[path.suffix], path.read_bytes())
        for name, path in paths.items()
        if path.suffix in CONTENT_TYPES and name not in FIRST_SCRIPTS
    }


@cache
def build() -> str:
    """A name for this version of all the files. They import each other by relative addresses."""
    contents = [(name, file.body) for name, file in by_name().items()]
    return hashlib.sha256(repr((contents, _template(), _first_script())).encode()).hexdigest()[:12]


def index(path: str) -> File:
    """`path` is that of the page's public address, with no slash at its end."""
    folder = escape(f"{path}/static/{build()}")
    words = {tag: {name: Voice(tag)(f"page-{name}") for name in FIRST_WORDS} for tag in LANGUAGES}
    settings = {"build": build(), "socket": f"{path}/live", "words": words}
    tags = {
        ".css": '<link rel="stylesheet" href="{}">',
        ".js": '<link rel="modulepreload" href="{}">',
    }
    names = sorted(by_name(), key=lambda name: name not in FIRST_STYLES)
    links = (tags.get(Path(name).suffix, "").format(f"{folder}/{name}") for name in names)
    page = Template(_template()).substitute(
        folder=folder,
        links="".join(links),
        settings=json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c"),
        first_script=_first_script(),
    )
    return File.of("text/html", page.encode())


def first_script_hash() -> str:
    """By this the page's security policy allows that one inline script."""
    return (
        f"'sha256-{base64.b64encode(hashlib.sha256(_first_script().encode()).digest()).decode()}'"
    )


def _template() -> str:
    return (FOLDER / "index.html").read_text("utf-8")


def _first_script() -> str:
    return "".join((FOLDER / name).read_text("utf-8") for name in FIRST_SCRIPTS)
