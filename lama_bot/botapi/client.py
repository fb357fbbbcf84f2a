"""python-telegram-bot's `Bot`, on aiohttp: the default back end costs several times the CPU."""

import warnings
from abc import ABC
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
import orjson
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning

from lama_bot.outside import monotonic

CONNECT_SECONDS = 5
READ_SECONDS = 10  # Telegram may throttle by answering slowly.


def new_bot(token: str, api_url: str, request: "Client | None" = None) -> Bot:
    # Hide the library's advice to use typed methods, and its notice about `retry_after`'s type.
    warnings.filterwarnings("ignore", r"Please use 'Bot\.|.*`retry_after`", PTBUserWarning)
    request = request or AiohttpRequest(proxy_for(api_url))
    return Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=request,
        get_updates_request=request,
    )


def proxy_for(url: str) -> str | None:
    """The proxy from `HTTPS_PROXY` or a similar variable. aiohttp would look it up every call."""
    parts = urlsplit(url)
    direct = parts.hostname in ("localhost", "127.0.0.1", "::1") or proxy_bypass(parts.netloc)
    if direct or not (proxy := getproxies().get(parts.scheme)):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


class _PlainFields(NamedTuple):
    """What a client needs of the library's `RequestData`, for a call with no file."""

    parameters: dict[str, Any]
    contains_files: bool = False


class Client(BaseRequest, ABC):
    """It takes plain JSON too, and remembers the date of the latest answer."""

    latest_date: tuple[str, float] | None = None  # The Date header, and when it arrived.

    async def call(self, url: str, fields: dict[str, Any], seconds: float) -> bytes:
        """Return the answer unparsed, or raise the library's error for it.

        These calls are nearly all that the bot does, and the library's methods would double their
        CPU by building objects that nobody reads.
        """
        given = _PlainFields({name: value for name, value in fields.items() if value is not None})
        return await self._request_wrapper(url, "POST", cast(RequestData, given), seconds)

    def note_date(self, date: str | None) -> None:
        if date:
            self.latest_date = date, monotonic()


def client_of(bot: Bot) -> Client:
    return cast(Client, bot.request)


def telegram_time(bot: Bot, otherwise: float) -> float:
    """Telegram's clock, from the `Date` of its answers. The host's clock may be wrong."""
    if latest := client_of(bot).latest_date:
        date, came_at = latest
        with suppress(ValueError):
            return parsedate_to_datetime(date).timestamp() + monotonic() - came_at
    return otherwise


class AiohttpRequest(Client):
    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            trust = httpx.create_ssl_context()  # certifi's certificates, or `SSL_CERT_FILE`.
            connector = aiohttp.TCPConnector(limit=256, keepalive_timeout=50, ssl=trust)
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar(), proxy=self._proxy
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session, "initialize() comes first"
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        try:
            async with self._session.request(
                method, url, timeout=_timeout(seconds), data=_body(request_data)
            ) as response:
                body = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientHttpProxyError as error:
            raise NetworkError(f"the proxy answers {error.status} {error.message:.60}") from None
        except aiohttp.ClientProxyConnectionError:
            raise NetworkError("the proxy cannot be reached") from None
        except aiohttp.ClientError as error:
            # Drop the error's message: it may quote the URL, which contains the token.
            raise NetworkError(type(error).__name__) from None
        is_a_file = method == "GET" and response.status == 200
        if response.status >= 500 or not (is_a_file or body.lstrip().startswith(b"{")):
            # Probably a gateway's error page. The library would write all of it to the log.
            raise NetworkError(f"HTTP {response.status}")
        self.note_date(response.headers.get("Date"))
        return response.status, body


@cache
def _timeout(read_seconds: float) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=CONNECT_SECONDS + read_seconds, connect=CONNECT_SECONDS)


def _body(request: RequestData | None) -> aiohttp.Payload | aiohttp.FormData | None:
    if request is None:
        return None
    if not request.contains_files:
        fields = orjson.dumps(request.parameters)
        return aiohttp.BytesPayload(fields, content_type="application/json")
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, media_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form
