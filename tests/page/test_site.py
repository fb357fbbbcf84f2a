"""The card table over real HTTP."""

import re
from importlib import resources

import aiohttp
import pytest

from lama_bot.commands.doctor import why_no_card_table
from lama_bot.page.requests import LARGEST_MESSAGE
from tests.harness.processes import free_port

STATIC = resources.files("lama_bot.page") / "static"


@pytest.fixture
async def url(fleet):
    port = free_port()
    await fleet.launch(PORT=str(port), LAMA_APP_URL=(url := f"http://127.0.0.1:{port}"))
    return url


async def test_it_is_small_strict_and_limited(url):
    async with aiohttp.ClientSession(
        url, auto_decompress=False, headers={"Accept-Encoding": "gzip"}
    ) as browser:
        files = [file for file in STATIC.rglob("*.*") if file.suffix not in (".ts", ".html")]
        served = [file.relative_to(STATIC) for file in files]
        answers = [await browser.get(f"/behind/a/proxy/static/{name}") for name in served]
        assert {answer.headers["Content-Encoding"] for answer in answers} == {"gzip"}
        assert sum([len(await answer.read()) for answer in answers]) <= 100_000

        page = await browser.get("/")
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert re.findall(r"https://\S+(?=;)", policy) == [
            "https://telegram.org/js/telegram-web-app.js"
        ]
        cached = {"If-None-Match": answers[0].headers["ETag"]}
        assert (await browser.get(f"/static/{served[0]}", headers=cached)).status == 304
        assert (await browser.get("/static/../site.py")).status == 404
        assert (await browser.get("/healthz")).status == 200

        async with browser.ws_connect("/live") as socket:
            await socket.send_str("x" * (LARGEST_MESSAGE + 1))
            assert (await socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        async with browser.ws_connect("/live") as socket:
            await socket.send_json({"launch": "", "protocol": 0})
            assert await socket.receive_json() == {"type": "reload"}


async def test_the_doctor_tells_whether_an_address_leads_to_it(url, telegram):
    assert await why_no_card_table(url) is None
    assert await why_no_card_table(telegram.url) == "answers with something else (HTTP 404)"
    assert await why_no_card_table(f"http://127.0.0.1:{free_port()}") == "does not answer"
