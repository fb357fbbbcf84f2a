"""A championship's messages: its standings in the group, and its champion."""

from typing import NamedTuple

from lama_bot.chats.messages import Button, Screen, bold, dotted, mention, screen
from lama_bot.chats.state import ChatState
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import Links, button
from lama_bot.screens.names import row, seat_names, whereabouts
from lama_bot.screens.play import scoreboard
from lama_bot.screens.records import MEDALS
from lama_bot.tables.club.championship import Championship, Standing
from lama_bot.tables.names import tidy
from lama_bot.tables.room import Presence, Seat

ON_THE_PODIUM = 3


class Podium(NamedTuple):
    """What the champion's picture shows."""

    names: tuple[str, ...]  # The champion's is first.


def standings(championship: Championship, chat: ChatState, links: Links) -> Screen:
    """The group's one message."""
    say = Voice(championship.options.language)
    rows = [row(say, name, points) for name, points in ranked(say, championship)]
    return screen(
        [
            bold(heading(say, championship)),
            status(say, championship),
            _mentions(say, championship, chat),
        ],
        *(scoreboard.table_lines(say, table) for table in championship.tables),
        [bold(say("championship-standings")), *rows] if championship.scores else [],
        keyboard=_buttons(say, championship, links) if championship.is_open else [],
    )


def heading(say: Voice, championship: Championship) -> str:
    game = say("championship-game", number=championship.game, games=championship.plan.games)
    stage = say("championship-final") if championship.is_final else game
    return dotted(f"🏆 {say('championship-name')}", stage if championship.is_open else "")


def status(say: Voice, championship: Championship) -> str:
    if championship.is_open:
        return "" if championship.running else say("championship-break")
    if championship.champion is None:
        return say("championship-ended")
    return say("champion", name=seat_names(say, championship.seats)[championship.champion])


def ranked(say: Voice, championship: Championship) -> list[tuple[str, str]]:
    """Each entrant's rank with their name, and their points."""
    names = seat_names(say, championship.seats)
    order = championship.standings() if championship.is_open else championship.final_order()
    return [
        (
            f"{MEDALS.get(rank, f'{rank}.')} {_named(say, one, names)}",
            f"{round(one.points, 1):g}".replace(".", say("decimal-mark")),
        )
        for rank, one in enumerate(order, 1)
    ]


def waiting(championship: Championship, chat: ChatState, seat: Seat, links: Links) -> Screen:
    """The private message of an entrant who has no table now."""
    say, id = Voice(chat.contact(seat.user).language), championship.id
    is_away = seat.presence is Presence.AWAY
    news = say("championship-skipped") if is_away else say("championship-entered")
    join = button(say("button-join"), actions.Join(id), style="primary") if is_away else None
    where = dotted(heading(say, championship), whereabouts(say, chat.place))
    return screen([news, where], keyboard=[[links.private_button(say, id), join]])


def champion(say: Voice, championship: Championship, where: str = "") -> Screen:
    """The caption of the champion's picture, or the word that there is none."""
    podium = ranked(say, championship)[:ON_THE_PODIUM] if championship.champion is not None else []
    return screen(
        [dotted(bold(status(say, championship)), where)], [row(say, name) for name, _ in podium]
    )


def podium(championship: Championship) -> Podium | None:
    best = championship.final_order()[:ON_THE_PODIUM]
    has_champion = best and best[0].entrant == championship.champion
    return Podium(tuple(tidy(one.seat.name) for one in best)) if has_champion else None


def _named(say: Voice, standing: Standing, names: list[str]) -> str:
    name = names[standing.entrant]
    return name if standing.seat.presence is Presence.HERE else say("name-out", name=name)


def _mentions(say: Voice, championship: Championship, chat: ChatState) -> str:
    """People with no private chat get no hand to call them to a game."""
    named = zip(championship.seats, seat_names(say, championship.seats), strict=True)
    called = [
        mention(seat.user, name)
        for seat, name in named
        if seat.user and not chat.contact(seat.user).reachable and championship.table_of(seat.user)
    ]
    return f"📣 {', '.join(called)}" if called else ""


def _buttons(say: Voice, championship: Championship, links: Links) -> list[list[Button | None]]:
    id = championship.id
    ways_in: list[Button | None] = [
        button(say("button-join"), actions.Join(id), style="primary"),
        button(say("button-play-here"), actions.PlayHere(id)),
    ]
    return [
        ways_in if not (championship.is_final or championship.is_played_out) else [],
        scoreboard.seat_buttons(say, championship),
        [links.group_button(say, id)],
        [
            button(say("button-leave"), actions.Leave(id)),
            button(say("button-manage"), actions.Manage(id, "menu")),
        ],
    ]
