"""What follows from a lobby's or a table's end, for its people and for its group."""

from collections.abc import Mapping

from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.people import Group, Person
from lama_bot.tables.phases import Ending
from lama_bot.tables.play.table import Table
from lama_bot.tables.records import ranking
from lama_bot.tables.records.ranking import Ranking, add_to_ranking
from lama_bot.tables.records.result import Outcome
from lama_bot.tables.room import Room


def free_place(room: Room, group: Group) -> None:
    group.unlist(room.id)
    if isinstance(room, Lobby):
        group.note_false_start()
        if room.ending is Ending.IDLE:
            group.forget_slow_clock(room.options)


def was_abandoned(room: Room) -> bool:
    """Whether it was left or stopped before a round was scored."""
    has_scores = isinstance(room, Table) and bool(room.game.sheets)
    return room.ending in (Ending.DESERTED, Ending.STOPPED) and not has_scores


def count_for_people(table: Table, outcomes: list[Outcome], people: Mapping[int, Person]) -> None:
    for outcome in outcomes:
        person = people[outcome.user]
        ranking.add_to_stats(person.stats, outcome, table.solo)
        if table.solo and table.ending is Ending.FINISHED:
            person.taught = True


def count_for_group(
    outcomes: list[Outcome], people: Mapping[int, Person], ranking: Ranking
) -> None:
    add_to_ranking(ranking, outcomes)
    for outcome in outcomes:
        people[outcome.user].belong_to(ranking.id)
