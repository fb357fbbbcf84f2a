"""The bot's HTTP port: `/healthz`, the webhook and the card table."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from lama_bot.intake.webhook import Webhook
from lama_bot.page.site import Site

MAX_BODY = 10**6
STOP_SECONDS = 1


@asynccontextmanager
async def listen(
    port: int, health: Callable[[], dict[str, bool]], webhook: Webhook | None, site: Site | None
) -> AsyncIterator[None]:
    async def report(request: web.Request) -> web.Response:
        parts = health()
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_get("/healthz", report)
    if site:
        app.router.add_get("/{path:.*}", site.serve)
        allow_many_sockets()
    if webhook:
        # Accept any path, since a reverse proxy may or may not strip a prefix.
        app.router.add_post("/{path:.*}", partial(_receive, webhook))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=STOP_SECONDS)
    await runner.setup()
    try:
        await web.TCPSite(runner, "0.0.0.0", port).start()
        yield
    finally:
        if site:
            site.close()
        await runner.cleanup()


def allow_many_sockets() -> None:
    """Linux allows a process 1,024 open files unless it asks for more, and each page takes one."""
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def _receive(webhook: Webhook, request: web.Request) -> web.Response:
    if not webhook.trusts(request.headers):
        raise web.HTTPForbidden
    try:
        body = await request.read()
    except ConnectionError:
        raise web.HTTPBadRequest from None
    return web.Response(status=200 if await webhook.receive(body) else 503)
