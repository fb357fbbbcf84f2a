"""What is quicker to show without a bot: how games count."""

from dataclasses import replace

import pytest
from openskill.models import BradleyTerryFull

from engine import Move, RoundEnded
from lama_bot.tables.events import Happening
from lama_bot.tables.people import Person, Stats
from lama_bot.tables.play import presence, turns
from lama_bot.tables.records import leaderboards
from lama_bot.tables.records.leaderboards import RatedPlayer
from lama_bot.tables.records.result import Outcome, result_of
from lama_bot.tables.room import Ending
from lama_bot.tables.seats import PersonSeat, Presence
from tests.screens import positions
from tests.support.rooms import Club, set_scores, table_of


def dealt(people, seconds=60):
    return positions.dealt(positions.NAMES[:people], clock=seconds)


def ended(scores, ending=Ending.FINISHED, leavers=()):
    table = dealt(len(scores))
    sheet = RoundEnded(1, ((),) * len(scores), scores, scores, None)
    table.game = replace(table.game, sheets=(sheet,))
    for user in leavers:
        presence.leave(table, user, 0)
    table.close(ending, 0)
    return result_of(table)


@pytest.mark.parametrize(
    ("game", "ranks"),
    [
        (((40, 12, 12),), [2, 0, 0]),
        (((30, 10, 20), Ending.STOPPED), []),
        (((30, 10, 20), Ending.IDLE), []),
        (((30, 10, 20), Ending.STOPPED, [2]), [2]),
    ],
    ids=["a shared win", "stopped", "idle", "stopped after the leader left"],
)
def test_how_a_game_ranks_its_players(game, ranks):
    assert [placing.rank for placing in ended(*game).counted.values()] == ranks


def test_a_game_cut_short_does_not_lower_the_average():
    stats = Stats()
    stats.add(ended((30, 45)).placings[0], solo=False)
    stats.add(ended((2, 5), Ending.STOPPED, [1]).placings[0], solo=False)

    assert (stats.games, stats.streak, stats.points / stats.finished) == (2, 0, 30)


def test_ratings_follow_the_finishing_order_and_a_tie_is_even():
    club = leaderboards.Ranking(id=-1)
    club.add(ended((45, 12, 30, 12)))

    last, first, third, also_first = (player.rating for player in club.players.values())
    assert first == also_first > third > last


def test_somebody_may_open_tables_again_a_minute_after_a_flurry():
    person = Person(id=1)
    for now in (0, 1, 2):
        assert not person.keeps_abandoning(now)
        person.note_abandoned(now)

    assert (person.keeps_abandoning(59), person.keeps_abandoning(61)) == (True, False)
    for now in range(70, 430, 30):
        person.note_abandoned(now)
    assert (person.keeps_abandoning(599), person.keeps_abandoning(601)) == (True, False)


@pytest.mark.parametrize(
    ("own_moves", "missed", "outcome"),
    [(0, 1, Outcome.ABSENT), (1, 2, Outcome.ABSENT), (2, 2, Outcome.WON), (1, 1, Outcome.WON)],
)
def test_a_computers_play_is_never_a_persons_win(own_moves, missed, outcome):
    table = table_of(2)
    user = table.on_turn.user
    for turn in range(own_moves + missed):
        turns.move(table, user, table.turn, Move.DRAW, 0)
        if turn >= own_moves:
            table.log[-1] = table.log[-1]._replace(what=Happening.TIMED_OUT)
        turns.move(table, table.on_turn.user, table.turn, Move.DRAW, 0)
    table.require_seat(user).presence = Presence.AWAY if missed > 1 else Presence.HERE

    set_scores(table, {user: 0}).close(Ending.FINISHED, 0)

    assert result_of(table).counted[user].outcome is outcome


def test_ranks_have_no_gaps():
    table = table_of(4)
    presence.leave(table, 4, 0)
    set_scores(table, {1: 1, 2: 2, 3: 3, 4: 0}).close(Ending.FINISHED, 0)

    assert [placing.rank for placing in result_of(table).by_seat] == [0, 1, 2, 3]


def test_somebody_who_enters_late_is_not_ranked_above_one_who_played_and_lost():
    club = Club(4)
    club.finish({4: 30})
    club.championship.enter(PersonSeat(user=5, name="P5"))

    assert club.order[-2:] == [4, 5]


def test_a_new_player_has_the_skill_that_the_rating_model_starts_from():
    player, model = RatedPlayer(name="Ana"), BradleyTerryFull()

    assert (player.mu, player.sigma) == (model.mu, model.sigma)
