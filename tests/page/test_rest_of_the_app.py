"""The score pad, stats, settings and rankings on the page, and where the page leads its person."""

import asyncio
import json

import pytest

from tests.page.phone import rig
from tests.support.chatting import from_bot, replies
from tests.support.club import newcomer
from tests.support.party import open_in
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def ended(party):
    club = await party(2).deal()
    await club.finish(10, 45)
    return club


def rows(screen):
    listed = (row for section in screen["sections"] for row in section["rows"])
    return {row["label"]: row.get("figure") for row in listed}


async def test_the_pad_has_each_round_this_rounds_moves_and_the_evening(ended, open_page, host):
    ana, ben = ended.people
    for person in ended.people:
        await ended.tap(person, "Rematch", ended.ending(person.private))
    ended.id = (await open_in(host, ended.group)).id
    await (await ended.rig((3, 6), (1, 6), scores=(8, 0))).tap(ana, "3")
    page = await open_page(ben, f"table_{ended.id}")

    pad = (await page.press(page.screen["scores"]))["scores"]

    assert [(row["me"], row["points"], row["total"]) for row in pad["rows"]] == [
        (False, ["+8"], 8),
        (True, ["–"], 0),
    ]
    assert pad["moves"] == ["Ana played 3"]
    assert [one["figure"] for one in pad["evening"]] == ["10", "0"]


async def test_stats_and_rankings_say_what_the_chat_does(ended, open_page, host):
    ana = ended.people[0]
    page = await open_page(ana, f"ranking_{ended.id}_0_0")
    [top] = await replies(host, ana, ended.group, "/top")

    assert len(rows(page.screen)) == 2
    assert all(f"{name} · {rating}" in top.text for name, rating in rows(page.screen).items())
    assert list(rows(await page.show(page.screen["tabs"][1]["show"])).values()) == ["10", "0"]
    champions = await page.show(page.screen["tabs"][3]["show"])
    assert champions["notes"] == ["This group has no champion yet."]
    stats = rows(await page.show("stats_own"))
    assert (stats["Games"], stats["Wins"], stats["With others"]) == ("1", "1", "1 win in 1 game")


async def test_a_stranger_gets_neither_the_ranking_nor_the_pad(ended, open_page, telegram):
    page = await open_page(telegram.person("Eve"), f"ranking_{ended.id}_0_0")

    answer = await page.press(f"scores:{ended.id}")

    assert (page.screen["type"], answer["refused"], "scores" in answer) == ("notice", True, False)


async def test_a_group_that_has_removed_the_bot_shows_no_ranking(ended, open_page, host):
    ana = ended.people[0]
    for person in ended.people:
        await ended.tap(person, "Rematch", ended.ending(person.private))
    id = (await open_in(host, ended.group)).id
    ended.group.remove_bot(ana)
    await quiet(host)
    page = await open_page(ana, f"table_{id}")

    pad = (await page.press(page.screen["scores"]))["scores"]

    assert (pad["evening"], (await page.show(f"ranking_{id}_0_0"))["type"]) == ([], "notice")


async def test_options_are_chosen_before_a_first_game(open_page, telegram, host):
    page = await open_page(ana := telegram.person("Ana"))

    answers = [
        await page.press(f"setsolo::{choice}")
        for choice in ("opponents:4", "opponents:9", "clock:30")
    ]
    await page.tap("Play now")

    assert [answer["refused"] for answer in answers] == [False, True, True]
    assert len((await open_in(host, ana.private)).computers) == 4


async def test_the_home_does_not_promise_a_new_solo_game_while_one_runs(open_page, telegram):
    page = await open_page(telegram.person("Ana"))
    await page.tap("Play now")
    await page.tap("Draw")
    await page.show("games")

    same, other = [await page.press(f"setsolo::opponents:{count}") for count in (2, 5)]

    assert "detail" not in page.button("Back to the game")
    assert ["Your next game" in str(one["menu"]["lines"]) for one in (same, other)] == [False, True]


async def test_the_rules_and_the_options_are_explained_as_in_the_chat(open_page, telegram, host):
    page = await open_page(ana := telegram.person("Ana"))
    [in_chat] = await replies(host, ana, ana.private, "/rules")

    menu = (await page.press("setsolo::rules:official"))["menu"]

    parts = json.loads(page.received[0])["rules"]
    assert len(parts) == 4
    assert all(f"{title}\n{text}" in in_chat.text for title, text in parts)
    assert "going out gives a token back" in [row["meaning"] for row in menu["rows"]]


async def test_somebody_who_follows_an_invitation_is_told_to_join(open_page, telegram):
    host = await open_page(telegram.person("Ana"))
    await host.tap("Invite a friend")
    await host.until(lambda screen: screen["type"] == "lobby")

    guest = await open_page(telegram.person("Ben"), host.target)

    assert "You are invited" in guest.screen["status"]
    assert "Wait for a friend" in host.screen["status"]


async def test_todays_daily_deal_leads_from_the_last_games_to_its_score(open_page, telegram):
    page = await open_page(telegram.person("Ana"))
    await page.tap("Daily deal")
    await page.play_out(timeout=600)
    [row] = (await page.show("games"))["sections"][0]["rows"]

    await page.press(row["tap"])

    assert "\nScore " in page.screen["text"]


async def test_a_turn_in_a_game_that_the_page_has_left_is_told_once(party, open_page, host):
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}")
    await page.show("games")

    def times_told():
        return page.received.count('{"type":"other-turn"}')

    await club.tap(ana, "3")
    await asyncio.sleep(20)  # His call in the chat is another save.
    assert times_told() == 1
    assert from_bot(ben.private)[-1].text.startswith("Your turn")

    await page.show(f"table_{club.id}")
    await page.tap("Play 4")
    await club.tap(ana, "5")
    await quiet(host)
    assert times_told() == 1


@pytest.mark.parametrize("who", ["a player", "a watcher"])
@pytest.mark.parametrize("opens", ["before", "after"])
async def test_the_page_leads_to_a_rematch_that_is_dealt(ended, open_page, host, who, opens):
    person = ended.people[0] if who == "a player" else newcomer(ended, "Wes")
    results = [ended.ending(one.private) for one in ended.people]
    page = await open_page(person, f"watch_{ended.id}") if opens == "before" else None
    for one, result in zip(ended.people, results, strict=True):
        await ended.tap(one, "Rematch", result)

    page = page or await open_page(person, f"watch_{ended.id}")

    rematch = await open_in(host, ended.group)
    await page.until(lambda screen: screen["id"] == rematch.id and "discards" in screen)


@pytest.mark.parametrize(
    ("hand", "top", "folded", "at", "words"),
    [
        ((3, 6), 3, (), "hand", "Tap a raised card"),
        ((1, 6), 3, (), "pile", "draw a card"),
        ((1, 6), 3, (1,), "fold", "cannot draw"),
    ],
)
async def test_a_first_game_points_at_one_thing(party, open_page, hand, top, folded, at, words):
    club = await party(2).deal()
    page = await open_page(club.people[0], f"table_{club.id}")

    await rig(club, hand, top=top, folded=folded)

    await page.until(lambda screen: screen.get("tipAt") == at and words in screen["tip"])


async def test_the_daily_deal_points_too_but_only_in_a_first_game(ended, open_page, telegram):
    pages = [await open_page(person) for person in (telegram.person("New"), ended.people[0])]

    for page in pages:
        await page.tap("Daily deal")
        await page.until(lambda screen: "hand" in screen)

    assert ["tipAt" in page.screen for page in pages] == [True, False]
