"""Verdicts by buttons and by ids, and the owner's menu."""

import asyncio

import pytest

from lama_bot.handlers.owner import read_ids
from tests.support.chatting import from_bot
from tests.support.owned import give_owner, hears, reply_to
from tests.support.waiting import quiet


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("123456789 -100200300", [123456789, -100200300]),
        ("123456789,\n987654321;", [123456789, 987654321]),
        ("1 · R2D2 (\u2068123456789\u2069)", [123456789]),
        ("\u2212 100200300", [-100200300]),
        ("5 000 000 002", [5000000002]),
        ("ID: 123456789.", [123456789]),
        ("١٢٣٤٥٦٧٨٩", [123456789]),
    ],
)
def test_an_id_is_read_as_people_copy_or_type_it(typed, ids):
    assert read_ids(typed) == (ids, "")


@pytest.mark.virtual_time
async def test_several_ids_are_all_banned_and_a_word_that_is_none_is_refused_by_name(host):
    owner = await give_owner(host)

    assert (
        "is not an id" in (await reply_to(host, owner, "/ban 11111 ana")).text.partition('"ana"')[2]
    )
    assert (await reply_to(host, owner, "/ban 22222 33333")).text.count("is banned") == 2
    assert (await host.read(lambda tx: tx.access())).banned == {22222, 33333}


@pytest.mark.virtual_time
async def test_status_has_buttons_that_ban_and_unban_by_name(party, host):
    owner, club = await give_owner(host), await party(2).deal()
    ben = club.people[1]
    await hears(host, owner, "/status")

    for command, banned in (("Ban", {ben.id}), ("Unban", set())):
        await owner.tap(owner.private, command)
        await quiet(host)
        await club.tap(owner, f"Ben ({ben.id})", from_bot(owner.private)[-1])
        assert from_bot(owner.private)[-1].text.startswith("Ben · ")
        assert (await host.read(lambda tx: tx.access())).banned == banned


@pytest.mark.virtual_time
async def test_somebody_who_waits_is_allowed_by_name(host, telegram):
    owner, ana = await give_owner(host, LAMA_ACCESS="approved"), telegram.person("Ana")
    await hears(host, ana, "/start")

    await owner.press(listed := await reply_to(host, owner, "/allow"), listed.button("Ana").data)

    assert await ana.private.until(lambda message: "Good news" in message.text)


@pytest.mark.virtual_time
async def test_the_owners_commands_are_in_help_and_their_menu_and_a_restart_sets_no_menu(
    host, telegram
):
    owner = await give_owner(host)
    assert "/backup" in (await reply_to(host, owner, "/help")).text
    await hears(host, owner, "/language")
    await owner.tap(owner.private, "Français")
    await asyncio.sleep(5)
    telegram.calls.clear()

    await host.restart()
    await asyncio.sleep(30)

    menu = {
        one["command"]: one["description"]
        for one in telegram.menus.shown(owner.id, owner.id, "en", is_admin=False)
    }
    assert menu["backup"] == "M'envoyer une sauvegarde"
    assert "setMyCommands" not in [call.method for call in telegram.calls]


@pytest.mark.virtual_time
async def test_games_from_before_there_was_an_owner_are_in_todays_figure(party, host):
    await (await party(2).deal()).finish(10, 45)
    owner = await give_owner(host)

    assert (await hears(host, owner, "/status"))[-2].text.count("Games today: 1") == 1


@pytest.mark.virtual_time
async def test_a_double_tap_on_a_name_leaves_what_the_first_did(host):
    owner = await give_owner(host)
    await hears(host, owner, "/ban 12345")
    names = await reply_to(host, owner, "/unban")

    for data in [names.buttons[0].data] * 2:
        owner.press_nowait(names, data)
    await asyncio.sleep(10)

    assert (names.buttons, "nothing changed" in names.text) == ([], False)
