"""What a button asks for. Its data is `<code>:<table>[:<argument>...]`.

Buttons outlive releases in chats: add actions, and never change one.
"""

from dataclasses import fields
from typing import ClassVar

from pydantic.dataclasses import dataclass

from engine import Move
from lama_bot.tables.records.standings import Span

_BY_CODE: dict[str, type["Action"]] = {}


@dataclass(frozen=True)
class Action:
    code: ClassVar[str]

    def __init_subclass__(cls, code: str = "") -> None:
        if code:
            assert code not in _BY_CODE
            cls.code = code
            _BY_CODE[code] = cls

    @property
    def data(self) -> str:
        values = [getattr(self, field.name) for field in fields(self)]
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


@dataclass(frozen=True)
class AboutTable(Action):
    table: str  # A table's id, or a lobby's.


@dataclass(frozen=True)
class Play(AboutTable, code="m"):
    turn: int
    move: Move


class MyCards(AboutTable, code="p"): ...


class Hint(AboutTable, code="h"): ...


class Join(AboutTable, code="j"): ...


class PlayHere(AboutTable, code="here"): ...


class TakeSeat(AboutTable, code="take"): ...


class Leave(AboutTable, code="l"): ...


class ComeBack(AboutTable, code="b"): ...


class AddBot(AboutTable, code="a"): ...


class RemoveBot(AboutTable, code="x"): ...


class Start(AboutTable, code="s"): ...


class Rematch(AboutTable, code="r"): ...


@dataclass(frozen=True)
class ShowOptions(AboutTable, code="o"):
    show: bool


@dataclass(frozen=True)
class ShowPage(AboutTable, code="page"):
    page: str  # An option's name, "menu", "people", or empty for the first.
    part: int = 0  # Of a list that is too long for one page.


@dataclass(frozen=True)
class NextRound(AboutTable, code="go"):
    round: int  # The one whose score sheet was read.


@dataclass(frozen=True)
class Pick(AboutTable, code="pick"):
    """This is the table that a command was meant for."""

    command: str
    asker: int


@dataclass(frozen=True)
class Choose(AboutTable, code="c"):
    """Format 1's, which may be on a hand."""

    option: str
    value: str


class ChooseOnPage(Choose, code="set"): ...


@dataclass(frozen=True)
class KeepPlaying(AboutTable, code="e"):
    """Keep playing. Only format 1 has a Yes of this kind, which does not say what it costs."""

    agreed: bool


@dataclass(frozen=True)
class End(AboutTable, code="end"):
    asker: int
    stakes: str  # As the question gave them.


class AskOthers(AboutTable, code="ask"): ...


@dataclass(frozen=True)
class Unseat(AboutTable, code="unseat"):
    user: int
    dealt: bool  # When the question was asked.


@dataclass(frozen=True)
class Replace(AboutTable, code="k"):
    """Format 1's `Unseat`."""

    seat: int


class OpenJournal(AboutTable, code="J"): ...


@dataclass(frozen=True)
class JournalPage(AboutTable, code="Jp"):
    page: int


class BackToGame(AboutTable, code="Jb"): ...


class OpenReview(AboutTable, code="R"): ...


class PickGame(AboutTable, code="G"): ...


@dataclass(frozen=True)
class Admit(Action, code="own"):
    chat: int
    allowed: bool
    language: str  # Of whoever asked.


class Open(Action, code="n"): ...


class OpenQuick(Action, code="quick"): ...


class Invite(Action, code="invite"): ...


@dataclass(frozen=True)
class Tables(Action, code="tables"):
    """Asks which of one's tables a command is for."""

    command: str
    part: int


class Rules(Action, code="u"): ...


@dataclass(frozen=True)
class TopPage(Action, code="t"):
    page: int


@dataclass(frozen=True)
class StandingsPage(Action, code="standings"):
    span: Span
    page: int


@dataclass(frozen=True)
class SetLanguage(Action, code="g"):
    language: str  # Empty for Telegram's.


@dataclass(frozen=True)
class Languages(Action, code="languages"):
    part: int


@dataclass(frozen=True)
class SetTips(Action, code="tips"):
    on: bool


@dataclass(frozen=True)
class SetWordsOnly(Action, code="words"):
    on: bool


@dataclass(frozen=True)
class Forget(Action, code="f"):
    agreed: bool
