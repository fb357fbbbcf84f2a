"""What a button asks for. Its data is `<code>:<table>[:<argument>...]`.

Buttons outlive releases in chats: add actions, and never change one.
"""

from typing import ClassVar, dataclass_transform

from pydantic.dataclasses import dataclass

from engine import Move
from lama_bot.tables.records.leaderboards import Span

_BY_CODE: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
class Action:
    """Each subclass becomes a frozen dataclass, whose fields are read from the button's data."""

    code: ClassVar[str]

    def __init_subclass__(cls, code: str = "") -> None:
        dataclass(frozen=True)(cls)
        if code:
            assert code not in _BY_CODE
            cls.code = code
            _BY_CODE[code] = cls

    @property
    def data(self) -> str:
        values = vars(self).values()
        words = [str(int(value) if isinstance(value, bool) else value) for value in values]
        return ":".join([self.code, *(words if isinstance(self, AboutTable) else ["", *words])])


def read(data: str) -> Action | None:
    """None for data that no button has."""
    try:
        code, table, *arguments = data.split(":")
        kind = _BY_CODE[code]
        return kind(*([table] if issubclass(kind, AboutTable) else []), *arguments)
    except (KeyError, ValueError):
        return None


class AboutTable(Action):
    table: str  # A table's id, or a lobby's.


class InRoom(AboutTable):
    """It needs the lobby or table to be still stored, and its handler is given that."""


class Play(InRoom, code="m"):
    turn: int
    move: Move


class MyCards(InRoom, code="p"): ...


class Hint(InRoom, code="h"): ...


class Join(InRoom, code="j"): ...


class PlayHere(InRoom, code="here"): ...


class TakeSeat(InRoom, code="take"): ...


class Leave(InRoom, code="l"): ...


class ComeBack(InRoom, code="b"): ...


class AddBot(InRoom, code="a"): ...


class RemoveBot(InRoom, code="x"): ...


class Start(InRoom, code="s"): ...


class Rematch(AboutTable, code="r"): ...


class ShowOptions(InRoom, code="o"):
    show: bool


class ShowPage(InRoom, code="page"):
    page: str  # An option's name, "menu", "people", or empty for the first.
    part: int = 0  # Of a list that is too long for one page.


class NextRound(InRoom, code="go"):
    round: int  # The one whose score sheet was read.


class Pick(InRoom, code="pick"):
    """This is the table that a command was meant for."""

    command: str
    asker: int


class Choose(InRoom, code="c"):
    """Format 1's, which may be on a hand."""

    option: str
    value: str


class ChooseOnPage(Choose, code="set"): ...


class KeepPlaying(InRoom, code="e"):
    stop: bool  # True only on format 1's Yes, which did not say what a stop costs.


class End(InRoom, code="end"):
    asker: int
    stakes: str  # As the question gave them.


class AskOthers(InRoom, code="ask"): ...


class Unseat(InRoom, code="unseat"):
    user: int
    dealt: bool  # When the question was asked.


class Replace(InRoom, code="k"):
    """Format 1's `Unseat`."""

    seat: int


class OpenJournal(AboutTable, code="J"): ...


class JournalPage(AboutTable, code="Jp"):
    page: int


class BackToGame(InRoom, code="Jb"): ...


class OpenReview(AboutTable, code="R"): ...


class PickGame(AboutTable, code="G"): ...


class Admit(Action, code="own"):
    chat: int
    allowed: bool
    language: str  # Of whoever asked.


class Open(Action, code="n"): ...


class OpenQuick(Action, code="quick"): ...


class Invite(Action, code="invite"): ...


class Tables(Action, code="tables"):
    """Asks which of one's tables a command is for."""

    command: str
    part: int


class Rules(Action, code="u"): ...


class TopPage(Action, code="t"):
    page: int


class StandingsPage(Action, code="standings"):
    span: Span
    page: int


class SetLanguage(Action, code="g"):
    language: str  # Empty for Telegram's.


class Languages(Action, code="languages"):
    part: int


class SetTips(Action, code="tips"):
    on: bool


class SetWordsOnly(Action, code="words"):
    on: bool


class Forget(Action, code="f"):
    agreed: bool
