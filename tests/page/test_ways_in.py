"""The buttons and links that lead to the card table, and the host's settings for it."""

import asyncio

import pytest

from lama_bot.intake import keep_awake
from lama_bot.settings import BadSetup, Settings
from tests.page.conftest import ADDRESS
from tests.support.chatting import from_bot

pytestmark = pytest.mark.virtual_time


async def test_a_hand_and_the_menu_open_it_and_a_group_leads_through_the_private_chat(
    party, telegram
):
    club = await party(2).deal()
    ana, page = club.people[0], f"{ADDRESS}/?show=table_{club.id}"
    assert (await club.hand(ana)).button("Card table").web_app == page

    await ana.tap(club.group, "Card table")

    offer = await ana.private.until(lambda message: "Tap below" in message.text)
    assert offer.button("Card table").web_app == page
    assert telegram.menus.button["web_app"] == {"url": f"{ADDRESS}/"}


async def test_with_a_main_app_a_group_and_an_invitation_open_it_in_place(party, telegram, host):
    telegram.main_app = ADDRESS
    await host.restart()
    club = await party(2).open()
    ana = club.people[0]

    await club.tap(ana, "Invite", await club.ask(ana, "/help", ana.private))

    assert club.lobby.button("Card table").url == f"https://t.me/lama_bot?startapp=table_{club.id}"
    assert "https://t.me/lama_bot?startapp=table_" in from_bot(ana.private)[-1].text


async def test_without_an_address_every_trace_of_it_goes(party, telegram, host):
    await telegram.until(lambda: telegram.menus.button["type"] == "web_app")
    await asyncio.sleep(5)
    await host.restart(LAMA_APP_URL="off")

    club = await party(2).deal()

    assert not any(
        m.button("Card table") for chat in telegram.chats.values() for m in chat.messages
    )
    await telegram.until(lambda: telegram.menus.button == {"type": "default"})
    old_link = await club.ask(club.people[0], f"/start table_{club.id}", club.people[0].private)
    assert "/hand" in old_link.text


@pytest.mark.parametrize(
    ("values", "address"),
    [
        ({}, None),
        ({"WEBHOOK_URL": "https://a.example/"}, "https://a.example"),
        ({"WEBHOOK_URL": "http://127.0.0.1:8080"}, None),
        ({"WEBHOOK_URL": "https://a.example", "LAMA_APP_URL": "OFF"}, None),
        ({"LAMA_APP_URL": "HTTPS://b.example/lama/"}, "https://b.example/lama"),
    ],
)
async def test_its_address_is_the_webhooks_unless_set(values, address):
    settings = Settings.of(values)

    assert settings.app_url == address
    assert settings.listening_port or not address


@pytest.mark.parametrize("typed", ["b.example", "http://b.example", "https://b.example/?x", "on"])
async def test_an_address_that_telegram_would_refuse_is_refused_by_name(typed):
    with pytest.raises(BadSetup, match=r"LAMA_APP_URL must be .*https://"):
        Settings.of({"LAMA_APP_URL": typed})


async def test_a_web_dyno_calls_itself_only_while_a_deadline_is_pending(
    party, host, monkeypatch, expect_log
):
    expect_log("Polling from a web dyno")
    requests = []

    async def note(address):
        requests.append(address)

    monkeypatch.setattr(keep_awake, "request_health", note)
    monkeypatch.setenv("DYNO", "web.1")
    await host.restart()
    await asyncio.sleep(3600)
    assert requests == []

    await party(1).open()  # It closes after an hour.
    await asyncio.sleep(3 * 3600)

    assert requests in ([ADDRESS] * 6, [ADDRESS] * 5)
