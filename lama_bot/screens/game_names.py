"""How a person tells their games apart: by the group, the friends, the date and the clock."""

from typing import NamedTuple

from lama_bot.chats.messages import Screen, bold, dotted, screen
from lama_bot.chats.state import Place
from lama_bot.chats.table_view import TableView, kept_between_moves
from lama_bot.locales import Voice
from lama_bot.offers import actions, button_data
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.dates import moment, utc_day
from lama_bot.screens.lobby import options
from lama_bot.screens.names import (
    a_few,
    capitalised,
    direction_mark,
    distinct,
    table_name,
    whereabouts,
)
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.room import Naming, Room


class Choice(NamedTuple):
    action: button_data.Action
    name: str
    news: str  # What it waits for from the reader, if anything.


def game_name(say: Voice, game: Room | PublicTable, place: Place | None, reader: int | None) -> str:
    own_name = name_in_its_group(say, game.naming)
    if game.naming.stage in ("solo", "daily", "earlier-daily"):
        return own_name
    if place:
        where = whereabouts(say, place)
    else:
        others = [seat for seat in game.seats if seat.user != reader]
        names = [seat.name for seat in others if seat.user] or [seat.name for seat in others]
        where = say("game-with", names=a_few(say, names, 1)) if names else ""
    pace = slow_pace(say, game.options.clock) if game.options.is_slow else ""
    return dotted(where, own_name, pace)


def name_in_its_group(say: Voice, naming: Naming) -> str:
    """Empty for a group's only table, and for a lobby that has no date."""
    stage = "" if naming.stage in ("", "lobby") else say(f"name-{naming.stage}")
    if naming.at is None:
        return dotted(stage, table_name(say, naming.number))
    is_a_night = naming.stage in ("lobby", "championship")
    return dotted(
        stage, moment(say, naming.at, naming.zone) if is_a_night else utc_day(say, naming.at)
    )


def full_name(say: Voice, room: Room, name: str) -> str:
    """For a list of rooms, where a lobby must not be taken for a game."""
    is_an_undated_lobby = not room.is_dealt and room.naming.at is None
    return dotted(name, say("name-lobby") if is_an_undated_lobby else "")


@kept_between_moves
def of_hand(say: Voice, table: TableView, index: int) -> str:
    return game_name(say, table, table.place, table.seats[index].user)


def slow_pace(say: Voice, clock: float) -> str:
    return options.label(say, "clock", str(clock)) if clock else say("no-clock")


def awaited_for(say: Voice, room: Room, user: int) -> str:
    if isinstance(room, Lobby) and room.invitation_of(user):
        return invitation_to(say, room)
    return say("your-turn") if room.waits_on(user) else ""


def invitation_to(say: Voice, lobby: Lobby) -> str:
    is_calling = lobby.night is not None and not lobby.is_for_later
    return say("night-roll-call") if is_calling else say("invited")


def which_game(
    say: Voice, games: list[Choice], reason: str, how_to_answer: str, part: int
) -> Screen:
    """A numbered list of a person's games."""
    names = distinct(game.name for game in games)
    lines, buttons = [], []
    for number, (game, name) in enumerate(zip(games, names, strict=True), 1):
        numbered = f"{direction_mark(say)}{number}. {capitalised(name)}"
        lines.append(dotted(numbered, game.news and bold(game.news)))
        buttons.append(button(numbered, game.action))
    rows = grid(say, buttons, part, actions.OwnGames)
    return screen([reason, bold(say("which-game"))], lines, [how_to_answer], keyboard=rows)
