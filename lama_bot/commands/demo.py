"""`lama-bot demo`: the real bot, the sandbox in place of Telegram, and a page to play in."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack

from aiohttp import web

from lama_bot import app, preflight
from lama_bot.outside import Outside
from lama_bot.page.site import Site
from lama_bot.sandbox import Limits, Sandbox
from lama_bot.settings import DEFAULT_PORT, Settings
from lama_bot.store.link.connection import Connection

CARD_TABLE = "/card-table"
INVITATION = """\
Play Lama at {url}  (Ctrl-C stops the demo; nothing is kept)
To go on to Telegram: get a token from https://t.me/BotFather, write
TELEGRAM_BOT_TOKEN=<the token> in a file named .env, and use `make run` or `lama-bot run`."""


async def run(environment: Mapping[str, str]) -> None:
    # Read only PORT and the LAMA_ settings, so that a real token or Redis is never used.
    taken = (name for name in environment if name.startswith("LAMA_") or name == "PORT")
    own = Settings.of({name: environment[name] for name in taken if name != "LAMA_APP_URL"})
    limits = Limits(own.lama_rate_global, own.lama_rate_group, own.lama_rate_private)
    port = own.port or DEFAULT_PORT
    async with AsyncExitStack() as stack:
        telegram = Sandbox(limits, port=port, name="Lama", username="lama_bot", page=True)
        site = asyncio.Future[Site]()  # It needs the bot, which needs the sandbox to be running.

        async def serve_card_table(request: web.Request) -> web.StreamResponse:
            return await (await site).serve(request)

        telegram.app.router.add_get(f"{CARD_TABLE}/{{path:.*}}", serve_card_table)
        telegram.main_app = f"{telegram.url}{CARD_TABLE}/"
        try:
            await stack.enter_async_context(telegram)
        except OSError as error:
            raise preflight.port_refused(port, error) from None
        print(INVITATION.format(url=telegram.url), flush=True)
        settings = own.model_copy(
            update={
                "telegram_bot_token": telegram.token,
                "telegram_api_url": telegram.url,
                "lama_app_url": telegram.url + CARD_TABLE,
                "lama_owner": None,
                "lama_access": "open",
                "lama_redis_quota": None,
            }
        )
        connection = Connection.in_memory()
        stack.push_async_callback(connection.close)
        bot = await stack.enter_async_context(app.logged_in(settings))
        parts = app.wire(settings, bot, connection, Outside())
        site.set_result(Site(parts.sessions, telegram.main_app))
        stack.callback(site.result().close)
        await app.serve(settings, parts, listens=False)
