"""Feats, as a result announces them and as `/stats` lists them."""

from collections.abc import Collection, Mapping

from lama_bot.chats.view import TableView
from lama_bot.locales import Voice
from lama_bot.screens.names import seat_names
from lama_bot.tables.history.feats import Feat


def of_result(say: Voice, table: TableView, reader: int | None) -> list[str]:
    """The group hears of everybody's new feats, and a player is told what their own mean."""
    if reader is None:
        return _announced(say, table.new_feats, seat_names(say, table.seats))
    return _explained(say, table.new_feats.get(reader, ()))


def _announced(say: Voice, new: Mapping[int, Collection[str]], names: list[str]) -> list[str]:
    """A line for each feat that somebody has done for the first time. `new` goes by seat."""
    lines = []
    for feat in Feat:
        if doers := [names[seat] for seat, feats in new.items() if feat in feats]:
            lines.append(say("feat-new", names=", ".join(doers), feat=say(f"feat-{feat}")))
    return lines


def _explained(say: Voice, new: Collection[str]) -> list[str]:
    return [
        say("feat-yours", feat=say(f"feat-{feat}"), means=say(f"feat-{feat}-means"))
        for feat in Feat
        if feat in new
    ]


def listed(say: Voice, done: Collection[str], with_the_rest: bool) -> list[str]:
    """A group is spared what is still to do."""
    own = [feat for feat in Feat if feat in done]
    rest = [feat for feat in Feat if with_the_rest and feat not in done]
    return [
        say("feats-done", count=len(own), total=len(Feat)),
        *(f"🏅 {_line(say, feat)}" for feat in own),
        say("feats-to-do") if rest else "",
        *(f"▫️ {_line(say, feat)}" for feat in rest),
    ]


def _line(say: Voice, feat: Feat) -> str:
    return say("feat-line", feat=say(f"feat-{feat}"), means=say(f"feat-{feat}-means"))
