"""What a championship's organiser can do. Each question says what will be recorded."""

from enum import StrEnum
from functools import partial

from lama_bot.chats.messages import Screen, dotted, screen
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.names import seat_names
from lama_bot.tables.club.championship import Championship


class Step(StrEnum):
    MENU = "menu"
    PEOPLE = "people"
    SKIP = "skip"
    REMOVE = "remove"
    END = "end"
    CANCEL = "cancel"


def menu(say: Voice, championship: Championship) -> Screen:
    to = partial(actions.Manage, championship.id)
    skips = [
        [button(say("button-skip-table", number=table.number), to(Step.SKIP, table.id))]
        for table in championship.running
    ]
    remove = button(say("button-unseat"), to(Step.PEOPLE, "0"))
    end, cancel = (
        button(say("button-end-championship"), to(Step.END)),
        button(say("button-cancel"), to(Step.CANCEL)),
    )
    return screen(
        [dotted(say("button-manage"), say("championship-name"))],
        keyboard=[*skips, [remove], [end, cancel]],
    )


def people(say: Voice, championship: Championship, part: int) -> Screen:
    to, seats = partial(actions.Manage, championship.id), championship.seats
    buttons = [
        button(name, to(Step.REMOVE, str(seat.user)))
        for seat, name in zip(seats, seat_names(say, seats), strict=True)
        if seat.user and championship.holds_seat(seat.user)
    ]
    rows = grid(say, buttons, part, lambda other: to(Step.PEOPLE, str(other)))
    return screen(
        [say("ask-unseat")], keyboard=[*rows, [button(say("button-cancel"), to(Step.CANCEL))]]
    )


def question(say: Voice, text: str, yes: actions.Manage) -> Screen:
    cancel = button(say("button-cancel"), actions.Manage(yes.table, Step.CANCEL))
    return screen([text], keyboard=[[button(say("button-yes"), yes, style="danger"), cancel]])
