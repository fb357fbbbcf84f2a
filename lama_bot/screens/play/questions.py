"""The questions that come before a table is left, stopped or rearranged."""

from collections.abc import Sequence

from lama_bot.chats.screen import Button, Screen, screen
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.lobby.lobby import PEOPLE
from lama_bot.screens.names import seat_names
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Presence


def which_table(say: Voice, command: str, asker: int, names: dict[str, str], part: int) -> Screen:
    """`names` are by id."""
    buttons = [button(name, actions.Pick(id, command, asker)) for id, name in names.items()]
    rows = grid(say, buttons, part, lambda other: actions.Tables(command, other))
    return screen([say("ask-which-table")], keyboard=rows)


def stop(say: Voice, lines: list[str], yes: actions.End, more: Sequence[Button] = ()) -> Screen:
    end = button(say("button-stop"), yes, style="danger")
    return screen(lines, keyboard=[[end, _keep_playing(say, yes.table)], more])


def unseat(say: Voice, room: Room, dealt: bool, part: int) -> Screen:
    id, seats = room.id, room.seats
    buttons = [
        button(name, actions.Unseat(id, seat.user, dealt))
        for seat, name in zip(seats, seat_names(say, seats), strict=True)
        if seat.user and seat.presence is Presence.HERE
    ]
    rows = grid(say, buttons, part, lambda other: actions.ShowPage(id, PEOPLE, other))
    question = say("ask-replace" if dealt else "ask-unseat")
    return screen([question], keyboard=[*rows, [_keep_playing(say, id)]])


def _keep_playing(say: Voice, id: str) -> Button:
    return button(say("button-play-on"), actions.KeepPlaying(id, False))
