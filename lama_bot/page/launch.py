"""Telegram's signed launch data, which is the only proof of who opened a page."""

import hmac
import json
from typing import NamedTuple
from urllib.parse import parse_qsl

from lama_bot.handlers.updates import User
from lama_bot.tables.model import DAY

LIFE = DAY


class Launch(NamedTuple):
    user: User
    start: str  # What the link that opened the page asks for.
    seconds_left: float  # Until the launch data is too old.


def read(data: str, token: str, now: float) -> Launch | None:
    """None unless Telegram signed this for this bot, within the last day."""
    try:
        pairs = parse_qsl(data, keep_blank_values=True, strict_parsing=True)
        fields = dict(pairs)
        if len(fields) < len(pairs) or not _is_signed(fields, token):
            return None
        seconds_left = int(fields["auth_date"]) + LIFE - now
        launch = Launch(_user(fields), fields.get("start_param", ""), seconds_left)
    except (ValueError, KeyError, TypeError):
        return None
    return launch if seconds_left > 0 else None


def _is_signed(fields: dict[str, str], token: str) -> bool:
    lines = (f"{name}={value}" for name, value in sorted(fields.items()) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.new(key, "\n".join(lines).encode(), "sha256").hexdigest()
    return hmac.compare_digest(expected.encode(), fields["hash"].encode())


def _user(fields: dict[str, str]) -> User:
    user = json.loads(fields["user"])
    return User(int(user["id"]), user.get("first_name") or "", user.get("language_code"))
