import pytest

from lama_bot.store.kept_games import with_short_names
from lama_bot.tables.history import kept
from lama_bot.tables.history.holders import SeatHolder
from lama_bot.tables.history.kept import KeptGame
from tests.history.stories import WIDEST_NAME, dragged_out, played, story


def size(game):
    return len(game.model_dump_json().encode())


@pytest.mark.parametrize("made_for", [(), (0, 3, 50)])
def test_a_kept_game_gives_back_the_whole_story(made_for):
    told = story(played(), made_for=made_for)

    stored = kept.keep(told, [0], now=0).model_dump_json()

    assert KeptGame.model_validate_json(stored).chronicle() == told


def test_six_of_the_longest_names_leave_room_for_a_games_moves():
    game = played(6)
    stints = [SeatHolder(seat=n, user=2**52, name=WIDEST_NAME) for n in range(6)]

    stored = kept.keep(
        with_short_names(story(game, title=WIDEST_NAME * 2, stints=stints)), [0], now=2**31
    )

    assert stored.chronicle().game == game
    assert size(stored) <= kept.MOST_BYTES


def test_a_game_too_long_to_fit_keeps_its_scores(monkeypatch):
    game = dragged_out(2, 40)
    monkeypatch.setattr(kept, "MOST_BYTES", size(kept.keep(story(game), [0], now=0)) - 1)

    stored = kept.keep(story(game), [0], now=0)

    assert (stored.scores, stored.chronicle()) == (game.scores, None)


def test_a_game_with_more_people_than_fit_is_not_kept():
    crowd = [SeatHolder(seat=0, start=n, user=n + 10, name="Somebody") for n in range(30)]

    assert kept.keep(story(played(), newcomers=crowd), [], now=0) is None


def test_a_seats_result_is_its_last_holders_alone():
    told = story(played(), newcomers=[SeatHolder(seat=0, start=5, user=9, name="Zoe")])

    stored = kept.keep(told, [0], now=0)

    assert [stored.seat_of(user) for user in (1, 2, 9)] == [None, 1, 0]
