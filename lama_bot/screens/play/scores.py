"""How things ended: a round's score sheet, and a table's result."""

from typing import NamedTuple

from engine import RoundEnded
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button
from lama_bot.screens.cards import faces, tokens
from lama_bot.screens.history import feats
from lama_bot.screens.history.buttons import looking_back
from lama_bot.screens.names import apart, direction_mark, row, seat_names, table_name, whereabouts
from lama_bot.screens.play.board import marked_names, news_line
from lama_bot.screens.screen import Button, Screen, bold, dotted, screen
from lama_bot.tables.phases import Ending
from lama_bot.tables.play.log import Happening
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.seats import Presence

# The chart's lines, best first. Each has its own shape, for those who cannot tell the colours.
KEYS = ("🟢", "🟦", "🔶", "🔺", "💜", "➕")


class Races(NamedTuple):
    """What the chart shows."""

    lines: tuple[tuple[int, ...], ...]  # Points from the start and after each round, by key.
    limit: int
    winners: int  # So many of the first lines have won.


def sheet(table: PublicTable, ended: RoundEnded) -> Screen:
    say = Voice(table.options.language)
    (title, how), rows = round_ended(say, table, ended)
    return screen([dotted(title, table_name(say, table.number)), how], rows)


def round_ended(
    say: Voice, table: PublicTable, ended: RoundEnded, reader: int | None = None
) -> list[list[str]]:
    """Each player's row has their tokens, and the cards that they kept, below it."""
    rows = []
    for index, name in enumerate(marked_names(say, table, reader)):
        score, kept = ended.scores[index], faces(ended.hands[index], direction_mark(say))
        gain = apart(say, f"{ended.points[index]:+}")
        rows.append(row(say, say("sheet-row", name=name, gain=gain, score=bold(str(score)))))
        below = dotted(kept, tokens(score))
        rows.append(below and row(say, f"\u2003{below}"))
    how = how_it_ended(say, ended, seat_names(say, table.seats))
    return [[bold(say("sheet-title", round=ended.round)), how], rows]


def last_move_if_made_for_somebody(say: Voice, table: PublicTable) -> str:
    latest = table.latest
    if latest and latest.what in (Happening.TIMED_OUT, Happening.STOOD_IN):
        return news_line(say, latest, seat_names(say, table.seats))
    return ""


def how_it_ended(say: Voice, ended: RoundEnded, names: list[str]) -> str:
    if ended.went_out is None:
        return say("all-folded")
    returns = ended.points[ended.went_out] < 0
    return say("went-out-returns" if returns else "went-out", name=names[ended.went_out])


def result(table: PublicTable, reader: int | None = None) -> Screen:
    """The caption of the chart, which also stands alone. With no reader, it is the group's."""
    say = Voice(table.options.language if reader is None else table.seats[reader].language)
    where = whereabouts(say, None if reader is None else table.place, table.number)
    rows = _standings(say, table, reader)
    return screen(
        [dotted(winners(say, table), where), say("after-rounds", count=len(table.game.sheets))],
        [f"{key} {standing}" for key, standing in zip(KEYS, rows, strict=False)],
        _quitters(say, table),
        feats.of_result(say, table, reader),
        keyboard=[looking_back(say, table.id), [rematch_button(say, table)]],
    )


def winners(say: Voice, table: PublicTable) -> str:
    names = seat_names(say, table.seats)
    best = [name for name, rank in zip(names, table.ranks, strict=True) if rank == 0]
    return bold(say("winners", names=", ".join(best), count=len(best)))


def closed(table: PublicTable) -> Screen:
    say = Voice(table.options.language)
    [title], *rest = cut_short(say, table)
    return screen([dotted(title, table_name(say, table.number))], *rest)


def cut_short(say: Voice, table: PublicTable, reader: int | None = None) -> list[list[str]]:
    assert table.ending not in (None, Ending.FINISHED)
    if table.is_decided:
        verdict = winners(say, table)
    else:
        verdict = say("only-leavers-lose" if _quitters(say, table) else "nothing-recorded")
    return [
        [bold(say(f"closed-{table.ending}"))],
        _standings(say, table, reader),
        [*_quitters(say, table), verdict],
    ]


def rematch_button(say: Voice, table: PublicTable) -> Button:
    return button(say("button-rematch"), actions.Rematch(table.id), style="success")


def races(table: PublicTable) -> Races:
    sheets = table.game.sheets
    lines = tuple((0, *(ended.scores[index] for ended in sheets)) for index in _best_first(table))
    return Races(lines, table.game.limit, table.ranks.count(0))


def _best_first(table: PublicTable) -> list[int]:
    return sorted(range(len(table.seats)), key=table.ranks.__getitem__)


def _standings(say: Voice, table: PublicTable, reader: int | None) -> list[str]:
    names, points = marked_names(say, table, reader), table.game.scores
    return [row(say, names[n], say("points", count=points[n])) for n in _best_first(table)]


def _quitters(say: Voice, table: PublicTable) -> list[str]:
    gone = [say("last-for-leaving", name=name) for name in seat_names(say, table.leavers)]
    return gone + [
        say("last-for-stopping" if index == table.conceded else "last-for-leaving", name=name)
        for index, name in enumerate(seat_names(say, table.seats))
        if index == table.conceded or table.seats[index].presence is Presence.LEFT
    ]
