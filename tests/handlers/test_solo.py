"""A game against computer players, in the private chat."""

import re

import pytest

from lama_bot.tables.room import Ending
from tests.support.party import LAMA, from_bot, open_in, solo


@pytest.fixture
def ana(telegram):
    return telegram.person("Ana")


async def test_start_offers_a_game_that_begins_at_once_with_no_clock(host, ana):
    ana.say(ana.private, "/start")

    await ana.tap(ana.private, "Play now")

    await ana.private.until(lambda message: message.button("Fold"))
    table = await open_in(host, ana.private)
    assert (len(table.seats), table.options.clock) == (3, 0)


async def test_the_bots_moves_can_be_read_in_the_one_message(host, ana):
    game = await solo(host, ana)
    await game.rig((3, 6), (1, 2, 6, LAMA), (1, 2, 6, LAMA))
    hand = await game.hand(ana)

    await game.tap(ana, "3")

    assert await game.hand(ana) is hand
    rows = [line for line in hand.text.splitlines() if "🤖" in line]
    assert [bool(re.search("drew$|folded", row)) for row in rows] == [True, True]
    assert from_bot(ana.private) == [hand]


async def test_the_command_shows_the_same_game_again(host, ana):
    game = await solo(host, ana)
    old = await game.hand(ana)

    assert (await game.ask(ana, "/lama")).text == old.text
    assert old.deleted


async def test_only_a_first_game_explains_the_rules_as_they_matter(host, ana):
    game = await solo(host, ana)
    await game.rig((3, 6))
    assert "🎓 Get rid of your cards" in (await game.hand(ana)).text
    await game.rig((3, 6), folded=[1, 2])
    assert "🎓 Play what fits" in (await game.hand(ana)).text
    await game.finish(10, 45, 20)

    await game.tap(ana, "Rematch")

    hand = await ana.private.until(lambda message: message.button("Fold"))
    assert "🎓" not in hand.text


async def test_a_hint_names_a_move_and_makes_none_and_only_when_alone(host, ana, party):
    game, club = await solo(host, ana), await party(1).deal(bots=1)
    await game.rig((4,))
    before, hand = await game.table(), await game.hand(ana)

    hint = await ana.press(hand, hand.button("Hint").data)

    assert hint.text.startswith("I would play 4️⃣. It is your last card")
    assert await game.table() == before
    await club.rig((4,))
    assert not (await club.hand(club.people[0])).button("Hint")


async def test_the_level_changes_at_once_and_is_kept_for_the_next_game(host, ana):
    game = await solo(host, ana)
    await game.rig((3, 6))

    await game.tap(ana, "Options")
    menu = from_bot(ana.private)[-1]
    for label in ("Easy", "Done"):
        await game.tap(ana, label, menu)
    assert "Bots: Easy" in from_bot(ana.private)[-1].text
    assert (await game.table()).options.level == "easy"
    await game.tap(ana, "Yes", await game.ask(ana, "/stop"))

    assert (await game.table()).ending is Ending.STOPPED
    assert (await (await solo(host, ana)).table()).options.level == "easy"


async def test_one_may_give_up_solo_games_as_often_as_one_likes(host, ana):
    for _ in range(3):
        game = await solo(host, ana)
        await game.tap(ana, "Yes", await game.ask(ana, "/leave"))
        assert (await game.table()).ending is Ending.STOPPED
