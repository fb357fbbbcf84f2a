"""Opening a Mini App as Telegram's apps do: with signed launch data in the address."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from .people import Person
from .service import Service
from .users import User
from .wire import present

VERSION = "8.0"


def launch_data(world: Service, person: User, start: str | None = None, age: float = 0) -> str:
    may_write = isinstance(person, Person) and person.private.started
    fields = present(
        user=json.dumps(
            person.user | present(allows_write_to_pm=may_write or None), ensure_ascii=False
        ),
        auth_date=str(int(world.now() - age)),
        start_param=start,
        signature="stands-in-for-telegrams-own",
    )
    checked = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.new(b"WebAppData", world.token.encode(), hashlib.sha256).digest()
    digest = hmac.new(secret, checked.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields | {"hash": digest}, quote_via=quote)


def launch_address(page: str, data: str) -> str:
    fields = {"tgWebAppData": data, "tgWebAppVersion": VERSION, "tgWebAppPlatform": "weba"}
    return f"{page}#{urlencode(fields, quote_via=quote)}"
