"""From each released format to the next, on plain JSON. Never change a step that is released."""

from collections.abc import Callable
from typing import Any

from lama_bot.store.delivery import Shown
from lama_bot.tables.model import Document
from lama_bot.tables.people import Group
from lama_bot.tables.records.ranking import Ranking
from lama_bot.tables.room import Room

Json = dict[str, Any]


def _split_lobby_table_and_place(old: Json) -> None:
    """Format 1 had one document for all three."""
    chat, topic, title, muted = (old.pop(name) for name in ("chat", "topic", "title", "muted"))
    solo = chat > 0
    old["place"] = None if solo else {"chat": chat, "topic": topic, "title": title, "muted": muted}
    editions = {seat["user"]: seat.pop("edition") for seat in old["seats"]}
    editions[0] = old.pop("edition")
    old["resends"] = {str(reader): n for reader, n in editions.items() if reader is not None}
    if old["game"] is None:
        old["kind"] = "lobby"
        if old["phase"] in ("lobby", "ended"):  # Any other is a later release's, and must show.
            del old["phase"]
        old["warned_at"] = old["since"] if old.pop("warned") else None
        old["pages"] = {"0": "menu"} if old.pop("options_open") else {}
        _drop(old, "game", "tutored", "turn", "reminded", "fold_asked", "news")
        return
    old["kind"] = "table"
    old["from_format_1"] = True
    old["solo"] = solo
    old["thread"] = topic if solo else None
    old["turn"] = {
        "number": old["turn"],
        "reminded": old.pop("reminded"),
        "fold_asked_at": old["since"] if old.pop("fold_asked") else None,
    }
    old["log"] = _log_from_news(old.pop("news"), old["game"]["moves"], int(old["since"]))
    _drop(old, "coming", "warned", "options_open")


def _log_from_news(news: list[list[Any]], moves: list[list[Any]], at: int) -> list[list[Any]]:
    """The news told of the last eight happenings. The round's other moves count as plain ones."""
    told = sum(move is not None for _, _, move in news)
    untold = moves[: max(0, len(moves) - told)]
    while told > len(moves):  # In a break, the news is of a round whose moves are gone.
        told -= news.pop(0)[2] is not None
    return [[at, seat, "moved"] for seat, *_ in untold] + [
        [at, seat, what] for seat, what, _ in news
    ]


def _list_tables_by_id(group: Json) -> None:
    """A topic may now have several. A solo game is found through its player."""
    tables = group.pop("tables")
    is_group = group["id"] < 0
    group["open"] = {id: int(topic) or None for topic, id in tables.items() if is_group}


def _rename_what_is_shown(shown: Json) -> None:
    shown["to_delete"] = shown.pop("litter")
    del shown["version"]
    for posted in (*shown["messages"].values(), *shown["to_delete"]):
        posted["resends"] = posted.pop("edition")
        posted["digest"] = None  # Nothing says whether the last worker ended cleanly.


def _allow_parts(ranking: Json) -> None:
    """Nothing changes, but a release that knows of no parts must leave it alone."""


def _drop(fields: Json, *names: str) -> None:
    for name in names:
        del fields[name]


# For each kind, the step from format 1 to 2, then from 2 to 3, and so on.
STEPS: dict[type[Document], tuple[Callable[[Json], None], ...]] = {
    Room: (_split_lobby_table_and_place,),
    Group: (_list_tables_by_id,),
    Ranking: (_allow_parts,),
    Shown: (_rename_what_is_shown,),
}
