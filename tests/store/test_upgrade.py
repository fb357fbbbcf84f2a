"""An evening that the first release left unfinished is played out through its old buttons.

`format-1/evening.json` is what that release had stored and shown when it was stopped: a finished
game, a game in its second round, a lobby and a solo game, with a backup of the same moment.
"""

import asyncio
import json
from itertools import count
from pathlib import Path

import pytest

from lama_bot.sandbox import Button, Message
from lama_bot.store import keys
from lama_bot.tables.room import Ending
from tests.support.backups import restore
from tests.support.party import Party, from_bot, move_buttons, quiet

EVENING = json.loads((Path(__file__).parent / "format-1/evening.json").read_text("utf-8"))
IDS = EVENING["tables"]
LATER_IDS = 6_000_000_000


def as_released(table):
    return json.loads(EVENING["hashes"][f"lama:table:{IDS[table]}"]["body"])


def restore_chats(telegram):
    for person in EVENING["people"]:
        telegram.ids = iter([person["id"]])
        telegram.person(person["name"], person["language"])
    for group in EVENING["groups"]:
        telegram.ids = iter([-group["id"]])
        telegram.group(group["title"], [telegram.people[id] for id in group["members"]])
    telegram.ids = count(LATER_IDS)
    telegram.updates.ids = count(LATER_IDS)
    for message in EVENING["messages"]:
        chat = telegram.chats[message["chat"]]
        chat.message_ids = count(message["id"])
        keyboard = [[Button(*button) for button in row] for row in message["keyboard"]]
        chat.post(Message(chat, telegram.bot, message["text"], [], keyboard))


@pytest.fixture(params=["from Redis", "from a backup"])
async def parties(request, host, telegram):
    await host.stop()
    host.step_clock(EVENING["time"] + 1 - host.now())
    restore_chats(telegram)
    if request.param == "from Redis":
        for key, fields in EVENING["hashes"].items():
            await host.redis.hset(key, mapping=fields)
        await host.redis.zadd(keys.DUE, EVENING["due"])
    else:
        await restore(host.connection, EVENING["backup"].encode(), host.now())
    host.start()

    def party(table):
        old = as_released(table)
        people = [telegram.people[seat["user"]] for seat in old["seats"] if seat["user"]]
        found = Party(host, people, telegram.chats[old["chat"]])
        found.id = old["id"]
        return found

    return party


def old_message(chat, label):
    """A copy, as the first release left it, whatever has been edited since."""
    for message in reversed(EVENING["messages"]):
        keyboard = [[Button(*button) for button in row] for row in message["keyboard"]]
        old = Message(chat, chat.world.bot, message["text"], [], keyboard)
        old.id = message["id"]
        if message["chat"] == chat.id and old.button(label):
            return old
    raise LookupError(label)


async def test_a_game_in_mid_round_goes_on_with_its_cards_and_counts_on_top_of_the_last(parties):
    club, before = parties("game"), as_released("game")["game"]
    player = club.people[before["turn"]]
    game = (await club.table()).game
    assert [list(hand) for hand in game.hands] == before["hands"]
    assert (list(game.pile), list(game.scores)) == (before["pile"], before["sheets"][0]["scores"])
    assert game.history == game.moves

    hand = old_message(player.private, "Fold")
    answer = await player.press(hand, move_buttons(hand)[-1].data)

    assert answer.text.startswith(("You played", "You drew"))
    assert (await club.play_out()).ending is Ending.FINISHED
    assert [(await club.stats(person)).games for person in club.people] == [2, 2, 2]
    assert [standing.games for standing in (await club.ranking()).values()] == [2, 2, 2]


async def test_an_old_games_journal_and_review_say_what_they_lack(parties, host):
    club = parties("game")
    player = club.people[0]
    await club.play_out()

    async def ask_for(what):
        return (await club.ask(player, f"/start {what}_{club.id}", player.private)).text

    assert "began before I kept moves" in await ask_for("journal")
    assert "before I kept moves" in await ask_for("review")
    await host.redis.delete(f"lama:table:{club.id}")
    await host.restart()
    assert "only that game's scores" in await ask_for("journal")


async def test_the_old_messages_are_edited_and_not_sent_again(parties, host):
    club = parties("game")
    player = club.people[as_released("game")["game"]["turn"]]
    sent = [message.id for message in from_bot(club.group)]

    await club.tap(player, "Fold", old_message(player.private, "Fold"))

    assert [message.id for message in from_bot(club.group)] == sent
    assert f"💤 {player.name}" in from_bot(club.group)[-1].text


async def test_a_lobby_is_dealt_by_its_old_start_button(parties):
    porch = parties("lobby")

    await porch.tap(porch.people[0], "Start", old_message(porch.group, "Start"))

    assert (await porch.play_out()).ending is Ending.FINISHED
    assert [standing.games for standing in (await porch.ranking()).values()] == [1, 1]


async def test_a_solo_game_is_finished_in_its_language(parties, host):
    alone = parties("solo")
    [flo] = alone.people
    hand = old_message(flo.private, "Se retirer")

    await flo.press(hand, move_buttons(hand)[-1].data)
    table = await alone.play_out()

    assert (table.ending, table.solo) == (Ending.FINISHED, True)
    assert (await alone.hand(flo)).button("Revanche")
    assert (await host.read(lambda tx: tx.person(flo.id))).taught


async def test_the_old_records_are_shown(parties):
    club = parties("ended")
    ana = club.people[0]

    assert "Games: 1\nWins: 0" in (await club.ask(ana, "/stats")).text
    assert "Ben" in (await club.ask(ana, "/top")).text


@pytest.mark.virtual_time
async def test_the_clock_of_an_old_game_still_runs(parties, host):
    club = parties("game")
    await quiet(host)
    before = (await club.table()).game

    await asyncio.sleep(62)

    assert len((await club.table()).game.history) > len(before.history)
