"""What follows from a lobby's or a table's end, for its people and for its group."""

from collections.abc import Mapping

from lama_bot.tables import records
from lama_bot.tables.gathering import Gathering
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.outcomes import Outcome
from lama_bot.tables.people import Group, Person
from lama_bot.tables.phases import Ending
from lama_bot.tables.records import Ranking
from lama_bot.tables.table import Table


def free_place(gathering: Gathering, group: Group) -> None:
    group.unlist(gathering.id)
    if isinstance(gathering, Lobby):
        group.note_false_start()
        if gathering.ending is Ending.IDLE:
            group.forget_slow_clock(gathering.options)


def was_abandoned(gathering: Gathering) -> bool:
    """Whether it was left or stopped before a round was scored."""
    has_scores = isinstance(gathering, Table) and bool(gathering.game.sheets)
    return gathering.ending in (Ending.DESERTED, Ending.STOPPED) and not has_scores


def count_for_people(table: Table, outcomes: list[Outcome], people: Mapping[int, Person]) -> None:
    for outcome in outcomes:
        person = people[outcome.user]
        records.add_to_stats(person.stats, outcome, table.solo)
        if table.solo and table.ending is Ending.FINISHED:
            person.taught = True


def count_for_group(
    outcomes: list[Outcome], people: Mapping[int, Person], ranking: Ranking
) -> None:
    records.add_to_ranking(ranking, outcomes)
    for outcome in outcomes:
        people[outcome.user].belong_to(ranking.id)
