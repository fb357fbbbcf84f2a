"""A game against computer players, in the private chat."""

import re

import pytest

from lama_bot.tables.room import Ending
from tests.support.chatting import from_bot
from tests.support.party import LAMA, open_in, solo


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
    await game.rig((3, 3, 6), folded=[1, 2])
    await game.tap(ana, "3")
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


@pytest.mark.virtual_time
@pytest.mark.settings(LAMA_PAUSE_SECONDS="1.5")
async def test_the_replies_come_with_the_move_and_a_fold_leads_to_the_score_sheet(host, ana):
    game = await (await solo(host, ana)).rig(
        (3, 6, LAMA), (1, 2, 6, LAMA), (1, 2, 6, LAMA), pile=(5,) * 9
    )
    hand = await game.hand(ana)

    assert (await game.tap(ana, "Draw")).text == "You drew 5️⃣"
    assert hand.text.startswith("Your turn!")
    await game.tap(ana, "Fold")
    assert hand.button("Next round")


@pytest.mark.virtual_time
async def test_the_number_of_opponents_changes_at_once_only_before_ones_first_move(host, ana):
    game = await solo(host, ana)
    menu = await game.options(ana, await game.hand(ana))

    assert (await game.tap(ana, "5", menu)).text == "Opponents: 5"
    assert len((await game.table()).seats) == 6
    await game.tap(ana, "Draw")
    await ana.press(menu, menu.keyboard[1][0].data)
    assert len((await game.table()).seats) == 6
    await game.tap(ana, "Yes", await game.ask(ana, "/stop"))
    assert len((await (await solo(host, ana)).table()).seats) == 2


@pytest.mark.virtual_time
async def test_a_win_offers_the_next_level_and_stats_has_the_record_against_each(host, ana):
    game = await solo(host, ana)
    await game.finish(10, 45, 20)
    await game.tap(ana, "Next level: Hard")
    game.id = (await open_in(host, ana.private)).id
    await game.finish(30, 45, 20)

    assert not (await game.hand(ana)).button("Next level")
    stats = (await game.ask(ana, "/stats")).text
    assert "Normal · 1 win in 1 game\n\u2003Hard · 0 wins in 1 game" in stats


@pytest.mark.virtual_time
async def test_a_game_counts_against_the_easiest_level_that_it_had(host, ana):
    game = await (await solo(host, ana)).rig((3, 6, LAMA), (1, 2, 6, LAMA), (1, 2, 6, LAMA))
    await game.tap(ana, "Draw")
    await game.tap(ana, "Hard", await game.options(ana, await game.hand(ana)))

    await game.finish(10, 45, 20)

    assert list((await game.stats(ana)).by_level) == ["normal"]
