"""Telegram's signed launch data, which is the only proof of who opened a page."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from lama_bot.handlers.updates import User
from lama_bot.tables.model import DAY

LIFE = DAY


class Launch(NamedTuple):
    user: User
    start: str  # What the link that opened the page asks for.
    seconds_left: float  # Until the launch data is too old.


class _SignedUser(BaseModel, strict=True):
    id: int = Field(gt=0, lt=2**63)
    first_name: str | None = None
    language_code: str | None = None


def read(data: str, token: str, now: float) -> Launch | None:
    """None unless Telegram signed this for this bot, within the last day."""
    try:
        pairs = parse_qsl(data, keep_blank_values=True, strict_parsing=True)
        fields = dict(pairs)
        if len(fields) < len(pairs) or not _is_signed(fields, token):
            return None
        age = max(0, now - int(fields["auth_date"]))  # Our clock may be behind Telegram's.
        seconds_left = LIFE - age
        launch = Launch(_user(fields), fields.get("start_param", ""), seconds_left)
    except (ValueError, KeyError, OverflowError):
        return None
    return launch if seconds_left > 0 else None


def _is_signed(fields: dict[str, str], token: str) -> bool:
    lines = (f"{name}={value}" for name, value in sorted(fields.items()) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.new(key, "\n".join(lines).encode(), "sha256").hexdigest()
    return hmac.compare_digest(expected.encode(), fields["hash"].encode())


def _user(fields: dict[str, str]) -> User:
    user = _SignedUser.model_validate_json(fields["user"])
    return User(user.id, user.first_name or "", user.language_code)
