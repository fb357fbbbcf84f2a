"""What a message carries beside its text: an inline keyboard, and a photo."""

import json
from dataclasses import dataclass, field
from typing import Self

from .wire import Json, bad_request, present

MAX_DATA_BYTES = 64
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_MARKUP_BYTES = 10_000


@dataclass(frozen=True, slots=True)
class Button:
    """A button of an inline keyboard. With neither data nor a URL, it is disabled."""

    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    @classmethod
    def read(cls, fields: Json) -> Self:
        button = cls(
            fields["text"],
            fields.get("callback_data"),
            fields.get("url"),
            fields.get("style"),
            fields.get("web_app", {}).get("url"),
        )
        if not button.label.strip():
            raise bad_request("BUTTON_TEXT_INVALID")
        if not (button.data or button.url or button.web_app or "disabled" in fields):
            raise bad_request("text buttons are unallowed in the inline keyboard")
        if button.data and len(button.data.encode()) > MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        if button.url and not button.url.startswith(("https://", "http://", "tg://", "t.me/")):
            raise bad_request("BUTTON_URL_INVALID")
        if button.web_app:
            check_web_app_address(button.web_app)
        if button.style not in (None, "primary", "success", "danger"):
            raise bad_request("can't parse inline keyboard button: invalid button style specified")
        return button

    def to_json(self) -> Json:
        page = {"web_app": {"url": self.web_app}} if self.web_app else {}
        return (
            present(text=self.label, callback_data=self.data, url=self.url, style=self.style) | page
        )


Keyboard = list[list[Button]]


def check_web_app_address(url: str) -> None:
    """Telegram takes only https. The sandbox also takes loopback, where its tests run."""
    if not url.startswith(("https://", "http://127.0.0.1:", "http://localhost:")):
        raise bad_request(f"Web App URL '{url}' is invalid: Only HTTPS links are allowed")


def read_keyboard(markup: Json | None, in_private: bool) -> Keyboard:
    """Telegram silently cuts a keyboard that is too large; refusing it shows the mistake."""
    rows = markup.get("inline_keyboard", []) if markup else []
    if (
        any(len(row) > MAX_ROW for row in rows)
        or sum(map(len, rows)) > MAX_BUTTONS
        or len(json.dumps(rows, ensure_ascii=False).encode()) > MAX_MARKUP_BYTES
    ):
        raise bad_request("reply markup is too long")
    if not in_private and any("web_app" in fields for row in rows for fields in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return [[Button.read(fields) for fields in row] for row in rows if row]


@dataclass(slots=True)
class Upload:
    file_id: str
    content: bytes = field(repr=False)
    is_document: bool = False

    def to_json(self) -> Json:
        file = {"file_id": self.file_id, "file_unique_id": self.file_id}
        # The sandbox decodes no image, so the size is nominal.
        photo = [file | {"width": 1, "height": 1}]
        return (
            {"document": file | {"file_size": len(self.content)}}
            if self.is_document
            else {"photo": photo}
        )
