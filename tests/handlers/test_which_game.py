"""The one rule for typed moves, with three games in Words only."""

import asyncio
from random import Random

import pytest

from tests.handlers.test_typing_with_several_games import games, typed
from tests.support.chatting import from_bot, replies
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time
__all__ = ["games"]
NAMES = ("Solo game", "Family", "Friday club")


@pytest.fixture
async def three(games):
    """Each waits for Ana, and the quick game was the last that she was shown and touched."""
    await games[2].change(lambda table: setattr(table.options, "clock", 3600))
    await games[2].rig((4, 4, 7))
    await asyncio.sleep(1)
    return games


async def own_moves(games):
    return [sum(one.seat == 0 for one in (await game.table()).game.history) for game in games]


def number_of(game, question):
    return next(line[0] for line in question.splitlines() if NAMES[game] in line)


async def test_switching_words_on_shows_every_game_so_none_is_meant(three, host):
    ana = three[0].people[0]
    await three[0].tap(ana, "Hint")
    [settings] = await replies(host, ana, ana.private, "/settings")
    for _ in range(2):
        await ana.press(settings, settings.buttons[2].data)
        await quiet(host)
    await asyncio.sleep(60)

    assert "Which game?" in await typed(three[0], "draw")
    assert await own_moves(three) == [0, 0, 0]


async def test_a_number_under_a_list_chooses_from_it(three):
    listed = await typed(three[0], "/hand")

    shown = await typed(three[0], number_of(1, listed))

    assert shown.startswith("Your turn! Family")
    assert await own_moves(three) == [0, 0, 0]
    assert "Family" in await typed(three[0], "4")


async def test_a_number_under_the_list_of_ended_games_is_no_card(three):
    await three[1].rig((3,), (1, 6), scores=(0, 39))
    await three[1].tap(three[1].people[0], "play 3")
    assert "That game is over. Family" in await typed(three[0], "fold")
    await typed(three[0], "/games")

    assert "Your last games" in await typed(three[0], "1")
    assert "Which game?" in await typed(three[0], "4")


async def test_a_number_is_no_answer_once_a_game_has_called_below_the_list(three):
    await typed(three[0], "/hand")
    await three[2].rig((3, 3, 7))

    assert "Which game?" in await typed(three[0], "3")
    assert await own_moves(three) == [0, 0, 0]


@pytest.mark.parametrize("label", ["Hint", "Journal", "an old move"])
async def test_a_tap_in_one_game_casts_doubt_on_the_last_shown(three, label):
    alone, ana = three[0], three[0].people[0]
    hand = await alone.hand(ana)
    await ana.press(hand, ((button := hand.button(label)) and button.data) or f"m:{alone.id}:0:4")

    assert "Which game?" in await typed(alone, "draw")


async def test_a_game_that_has_only_just_called_casts_doubt(three):
    await three[1].rig((4, 4, 7))
    await asyncio.sleep(5)
    await three[2].rig((4, 4, 7))

    assert "Which game?" in await typed(three[0], "draw")


async def test_a_reply_goes_to_its_game_and_only_for_its_turn(three):
    slow, ana = three[1], three[1].people[0]
    hand = await slow.hand(ana)
    slow.telegram.fail("deleteMessage", times=2, status=400)

    await typed(slow, "4", reply_to=hand)
    await slow.rig((4, 4, 7))

    assert "typed before this turn" in await typed(slow, "fold", reply_to=hand)
    assert await own_moves(three) == [0, 0, 0]
    assert "Family" in await typed(slow, "fold", reply_to=await slow.hand(ana))
    assert await own_moves(three) == [0, 1, 0]


async def test_one_tap_answers_and_a_second_plays_nothing(three):
    ana = three[0].people[0]
    await three[1].rig((4, 4, 7))
    await typed(three[0], "draw")
    question = from_bot(ana.private)[-1]

    first, second = [await ana.press(question, question.button(name).data) for name in NAMES[1:]]

    assert (first.text, "no longer open" in second.text) == ("", True)
    assert await own_moves(three) == [0, 1, 0]


async def test_a_late_answer_is_not_played_in_a_later_turn(three):
    await three[1].rig((4, 4, 7))
    await typed(three[0], "draw")
    ana = three[0].people[0]
    question = from_bot(ana.private)[-1]
    await three[1].rig((4, 4, 7))

    await three[1].tap(ana, f"{number_of(1, question.text)}.", question)

    assert await own_moves(three) == [0, 0, 0]


class Reader:
    """The rule, worked out from what Ana can see in her chat and what she did there."""

    def __init__(self):
        self.shown = self.touched = 2
        self.listed, self.pending, self.is_list_last = None, False, False

    def see(self, change, message):
        if change != "send" or not message.from_bot:
            return
        self.is_list_last = "Which game?" in message.text
        if self.is_list_last:
            self.listed, self.pending = message.text, "make your move" in message.text
        else:
            self.shown = next(n for n, name in enumerate(NAMES) if name in message.text)

    def touch(self, game):
        self.touched, self.listed = game, None

    def names(self):
        return self.shown if self.shown == self.touched and not self.listed else None


@pytest.mark.parametrize("seed", range(12))
async def test_no_move_lands_in_a_game_that_the_rule_does_not_name(three, host, seed):
    ana, rng, reader, landed = three[0].people[0], Random(seed), Reader(), 0
    ana.private.watch(reader.see)
    for _ in range(25):
        game, step = (
            rng.randrange(3),
            rng.choice(["call", "reply", "hint", "list", "type", "type", "number"]),
        )
        party, before, named = three[game], await own_moves(three), None
        if step == "call":
            await party.rig((4, 4, 7))
            before = await own_moves(three)
        elif step == "reply":
            named = game
            await typed(party, "draw", reply_to=await party.hand(ana))
        elif step == "hint":
            await ana.press(await party.hand(ana), f"h:{party.id}")
            reader.touch(game)
        elif step == "list":
            await typed(party, "/hand")
        elif step == "number" and reader.listed and reader.is_list_last:
            named = game if reader.pending else None
            await typed(party, number_of(game, reader.listed))
            reader.touch(game)
        else:
            named = reader.names()
            await typed(party, "draw")
        moved = [n for n, count in enumerate(await own_moves(three)) if count != before[n]]
        assert moved in ([], [named]), step
        if moved:
            landed += 1
            reader.touch(named)
            await three[named].rig((4, 4, 7))
        await asyncio.sleep(rng.choice((3, 3, 40)))
    assert landed


async def test_an_older_questions_button_does_not_play_the_newer_move(three):
    ana = three[0].people[0]
    await three[1].rig((4, 4, 7))
    await typed(three[0], "draw")
    older = from_bot(ana.private)[-1]
    await typed(three[0], "fold")

    await ana.press(older, older.button("Family").data)

    assert await own_moves(three) == [0, 0, 0]


async def test_a_reply_to_a_correction_goes_to_the_same_game(three):
    slow, ana = three[1], three[1].people[0]
    assert "does not fit" in await typed(slow, "6", reply_to=await slow.hand(ana))
    correction = from_bot(ana.private)[-1]
    await three[2].rig((4, 4, 7))

    await typed(slow, "4", reply_to=correction)

    assert await own_moves(three) == [0, 1, 0]
    assert "Another game waits" in await typed(slow, "4")
