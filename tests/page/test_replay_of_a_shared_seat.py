"""A replay shows a seat's cards only for the moves at which its reader held that seat."""

import pytest

from tests.support.chatting import move_buttons
from tests.support.club import newcomer

pytestmark = pytest.mark.virtual_time


async def move(club, times):
    """Nobody folds who can do anything else, so the round goes on."""
    for _ in range(times):
        player = club.telegram.people[(await club.settle()).on_turn.user]
        hand = await club.hand(player)
        await player.press(hand, move_buttons(hand)[-1].data)
    return len((await club.settle()).game.history)


async def test_a_leaver_sees_the_cards_until_the_seat_is_taken_and_the_successor_from_then(
    party, open_page
):
    club = await party(3).deal()
    ana, ben, leaver = club.people
    successor = newcomer(club, "Zed")
    await move(club, 3)
    await club.ask(leaver, "/leave")
    came_at = await move(club, 2)
    await club.tap(successor, "Take a seat", await club.board())
    moves = len((await club.play_out([ana, ben, successor])).game.history)

    async def moves_with_cards(person):
        replay = (await open_page(person, f"replay_{club.id}")).screen
        hands = [frame["hand"] for frame in replay["frames"] if "hand" in frame]
        return [number for number, hand in enumerate(hands) if hand]

    assert await moves_with_cards(leaver) == list(range(came_at))
    assert await moves_with_cards(successor) == list(range(came_at, moves))
