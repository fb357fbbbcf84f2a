"""The options say about how long a game takes."""

import pytest

from benchmarks.slow_games import mean_moves
from lama_bot.tables.duration import MOVES


@pytest.mark.parametrize(("limit", "seats"), [(40, 2), (20, 4), (1, 6)])
def test_the_figures_are_those_of_todays_games(limit, seats):
    assert mean_moves(limit, seats, games=80) == pytest.approx(MOVES[limit][seats - 2], rel=0.1)


@pytest.mark.virtual_time
@pytest.mark.parametrize(
    ("clock", "length", "words"),
    [
        ("60 s", "40", "about 14 min, if a move takes 10 s"),
        ("24 h", "40", "about 14 days, if a move takes 4 h"),
        ("30 s", "1 round", "about 1 min, if a move takes 5 s"),
    ],
)
async def test_the_options_say_it_for_what_is_chosen(party, clock, length, words):
    club = await party(2).open()
    options = await club.options(ana := club.people[0])

    for label in (clock, length):
        await club.tap(ana, label, options)

    assert words in options.text
