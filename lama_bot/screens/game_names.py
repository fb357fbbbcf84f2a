"""How a person tells their games apart: by the group, the friends, and a slow clock."""

from typing import NamedTuple

from lama_bot.chats.messages import Screen, bold, dotted, screen
from lama_bot.chats.state import Place, TableView
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.lobby import options
from lama_bot.screens.names import a_few, capitalised, direction_mark, distinct, whereabouts
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.room import Room


class Choice(NamedTuple):
    id: str
    name: str
    is_waiting: bool  # For the reader's move.


def game_name(say: Voice, game: Room | PublicTable, place: Place | None, reader: int | None) -> str:
    table = game if isinstance(game, PublicTable) else None
    if table and table.solo:
        return say("daily-name") if table.daily else say("solo-game")
    if table and table.heat and table.heat.is_final:
        where = dotted(whereabouts(say, place), say("championship-final"))
    elif isinstance(game, Championship):
        where = dotted(whereabouts(say, place), say("championship-name"))
    elif place:
        where = whereabouts(say, place, table.number if table else None)
    else:
        others = [seat for seat in game.seats if seat.user != reader]
        names = [seat.name for seat in others if seat.user] or [seat.name for seat in others]
        where = say("game-with", names=a_few(say, names, 1)) if names else ""
    return dotted(where, slow_pace(say, game.options.clock) if game.options.is_slow else "")


def of_hand(say: Voice, table: TableView, index: int) -> str:
    return game_name(say, table, table.place, table.seats[index].user)


def slow_pace(say: Voice, clock: float) -> str:
    return options.label(say, "clock", str(clock)) if clock else say("no-clock")


def which_game(
    say: Voice, games: list[Choice], reason: str, how_to_answer: str, part: int
) -> Screen:
    """A numbered list of a person's games. Each button sends that game's hand."""
    names = distinct(game.name for game in games)
    lines, buttons = [], []
    for number, (game, name) in enumerate(zip(games, names, strict=True), 1):
        numbered = f"{direction_mark(say)}{number}. {capitalised(name)}"
        lines.append(dotted(numbered, bold(say("your-turn")) if game.is_waiting else ""))
        buttons.append(button(numbered, actions.BackToGame(game.id)))
    rows = grid(say, buttons, part, actions.OwnGames)
    return screen([reason, bold(say("which-game"))], lines, [how_to_answer], keyboard=rows)
