"""What is quicker to show without a bot: alarms, and how games count."""

from dataclasses import replace

import pytest

from engine import RoundEnded
from lama_bot.tables import clock
from lama_bot.tables.clock import DAY, Stopwatch
from lama_bot.tables.people import Person, Stats
from lama_bot.tables.phases import Ending
from lama_bot.tables.play import presence, turns
from lama_bot.tables.records import ranking, result
from lama_bot.tables.records.ranking import add_to_ranking
from tests.screens import positions


def dealt(people, seconds=60):
    return positions.dealt(positions.NAMES[:people], clock=seconds)


def ended(scores, ending=Ending.FINISHED, leavers=()):
    table = dealt(len(scores))
    sheet = RoundEnded(1, ((),) * len(scores), scores, scores, None)
    table.game = replace(table.game, sheets=(sheet,))
    for user in leavers:
        presence.leave(table, user, 0)
    table.close(ending, 0)
    return result.outcomes(table)


@pytest.mark.parametrize(
    ("seconds", "seat", "muted", "alarm"),
    [
        (60, {}, False, (8, turns.remind)),
        (5, {}, False, (5, turns.time_out)),
        (60, {"in_group": True}, False, (8, turns.remind)),
        (60, {"in_group": True}, True, (8, turns.remind)),
        (DAY, {}, False, (DAY - 3 * 3600, turns.warn)),
        (DAY, {"reachable": False}, False, (300, turns.time_out)),
        (0, {}, False, (12.25 * DAY, turns.warn)),
        (0, {"reachable": False}, False, (300, turns.time_out)),
        (0, {"reachable": False, "in_group": True}, True, (300, turns.time_out)),
    ],
)
def test_what_comes_next_for_a_player_who_does_not_move(seconds, seat, muted, alarm):
    table = dealt(2, seconds)
    table.set_muted(muted)
    table.seats = [other.model_copy(update=seat) for other in table.seats]

    assert clock.next_alarm(table, Stopwatch(turn=table.turn.number, started=0), pause=1) == alarm


@pytest.mark.parametrize(
    ("game", "ranks"),
    [
        (((40, 12, 12),), [2, 0, 0]),
        (((30, 10, 20), Ending.STOPPED), []),
        (((30, 10, 20), Ending.IDLE), []),
        (((30, 10, 20), Ending.STOPPED, [2]), [3]),
    ],
    ids=["a shared win", "stopped", "idle", "stopped after the leader left"],
)
def test_how_a_game_ranks_its_players(game, ranks):
    assert [outcome.rank for outcome in ended(*game)] == ranks


def test_a_game_cut_short_does_not_lower_the_average():
    stats = Stats()
    ranking.add_to_stats(stats, ended((30, 45))[0], solo=False)
    ranking.add_to_stats(stats, ended((2, 5), Ending.STOPPED, [1])[0], solo=False)

    assert (stats.games, stats.streak, stats.points / stats.finished) == (2, 0, 30)


def test_ratings_follow_the_finishing_order_and_a_tie_is_even():
    club = ranking.Ranking(id=-1)
    add_to_ranking(club, ended((45, 12, 30, 12)))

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
