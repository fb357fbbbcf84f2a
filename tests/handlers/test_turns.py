"""Playing from the group, being reminded, and running out of time."""

import pytest

from tests.support.chatting import from_bot, move_buttons
from tests.support.party import LAMA


@pytest.fixture
async def club(party):
    return await party(2).deal()


async def test_the_tables_buttons_are_the_same_whatever_is_held(club):
    for hand, top in (((3, 4), 3), ((1, LAMA), 5)):
        await club.rig(hand, top=top)
        labels = [button.label[0] for button in move_buttons(await club.keypad())]
        assert labels == list("123456🦙DF")


async def test_a_tap_in_the_group_is_checked_against_the_hand_and_answered_privately(club):
    ana, ben = club.people
    await club.rig((4, 6), pile=(2, 5))
    board = await club.keypad()

    assert "You do not have that card" in (await club.tap(ana, "3", board)).text
    assert "You played 4" in (await club.tap(ana, "4", board)).text
    assert "You drew 2" in (await club.tap(ben, "Draw", board)).text

    assert (await club.cards(ana), await club.cards(ben)) == ([6], [1, 1, 2, 6])
    assert "Ben drew a card" in board.text
    assert "2️⃣" not in board.text
    assert "You drew 2" in (await club.hand(ben)).text


async def test_my_cards_shows_the_tappers_own_hand_and_its_worth(club):
    ana, ben = club.people
    await club.rig((1, 4, 4, LAMA), (2,))
    board = await club.board()

    hers, his = await club.tap(ana, "My cards", board), await club.tap(ben, "My cards", board)

    assert hers.alert
    assert "Your cards: 1️⃣ 4️⃣ 4️⃣ 🦙\nWorth 1 + 4 + 10 = 15" in hers.text
    assert "Your cards: 2️⃣\n" in his.text


async def test_fold_from_the_group_names_its_price_and_takes_a_second_tap(club):
    ana, ben = club.people
    await club.rig((5, LAMA))
    board = await club.keypad()

    assert "costs you 15 points. Tap Fold again" in (await club.tap(ana, "Fold", board)).text
    await club.tap(ana, "Draw", board)
    assert "Tap Fold again" in (await club.tap(ben, "Fold", board)).text
    assert (await club.table()).game.folded == (False, False)

    await club.confirm(ben, "Fold", board)
    assert (await club.table()).game.folded == (False, True)


@pytest.mark.virtual_time
async def test_a_slow_player_gets_their_hand_again_with_a_sound(club):
    ana, ben = club.people
    await club.rig((3, 6))
    old = await club.hand(ben)

    await club.tap(ana, "3")

    await club.telegram.until(lambda: old.deleted)
    [new] = from_bot(ben.private)
    assert move_buttons(new)
    assert not new.silent


async def test_with_no_clock_each_turn_makes_a_sound_even_for_who_plays_from_the_group(club):
    ana, ben = club.people
    await club.change(lambda table: setattr(table.options, "clock", 0))
    await club.rig((3, 3, 6))
    hers, his = await club.hand(ana), await club.hand(ben)

    await club.tap(ana, "3", await club.keypad())
    await club.tap(ben, "Draw")

    assert (hers.deleted, his.deleted) == (True, True)


@pytest.mark.virtual_time
async def test_a_bot_keeps_the_seat_after_two_timeouts_until_im_back(club):
    ana, ben = club.people
    await club.rig((3, 3, 3, 3, 6))
    buried = await club.board()

    await club.run_out_of_time()
    assert buried.deleted
    assert "Time's up: Ana played" in (await club.hand(ana)).text
    await club.tap(ben, "Draw")
    await club.run_out_of_time()
    await club.tap(ben, "Draw")

    assert "Ana played 3️⃣ (by a bot)" in (await club.board()).text
    assert await club.cards(ana) == [3, 6]
    await club.tap(ana, "I'm back")
    await club.tap(ben, "Draw")
    assert move_buttons(await club.hand(ana))
    assert await club.cards(ana) == [3, 6]


@pytest.mark.virtual_time
async def test_a_move_between_two_timeouts_keeps_the_seat(club):
    ana, _ = club.people
    await club.rig((3, 3, 3, 3, 6), folded=[1])

    await club.run_out_of_time()
    await club.tap(ana, "3")
    await club.run_out_of_time()

    assert "Your turn!" in (await club.hand(ana)).text
    assert await club.cards(ana) == [3, 6]
