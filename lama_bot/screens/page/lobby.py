"""A lobby on the page."""

from engine.game import MAX_SEATS
from lama_bot.chats.state import Place
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import Link, Links, share_link
from lama_bot.screens.lobby import options
from lama_bot.screens.lobby.lobby import heading, summary, what_next
from lama_bot.screens.names import label, seat_names, whereabouts
from lama_bot.screens.page import games, parts
from lama_bot.screens.page.parts import Json
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Presence


def lobby(say: Voice, lobby: Lobby, place: Place | None, user: int, links: Links) -> Json:
    if not lobby.is_open:
        return games.notice(say, say(f"closed-{lobby.ending}"))
    is_seated = lobby.holds_seat(user)
    seats = [
        {**parts.person(name, seat.presence is Presence.COMPUTER), "me": seat.user == user}
        for seat, name in zip(lobby.seats, seat_names(say, lobby.seats), strict=True)
    ]
    awaited = ", ".join(label(say, name) for name in lobby.awaited)
    return {
        "type": "lobby",
        "id": lobby.id,
        "target": f"{Link.TABLE}_{lobby.id}",
        "title": whereabouts(say, place),
        "heading": heading(say, lobby),
        "seats": seats,
        "emptySeats": max(0, MAX_SEATS - len(seats)),
        "when": lobby.night.at if lobby.night and lobby.is_for_later else None,
        "terms": list(filter(None, summary(say, lobby))),
        "status": say("lobby-missing", names=awaited) if awaited else what_next(say, lobby),
        "options": _options(say, lobby) if is_seated else [],
        "buttons": _controls(say, lobby, place, links) if is_seated else _ways_in(say, lobby, user),
    }


def _ways_in(say: Voice, lobby: Lobby, user: int) -> list[Json]:
    join = parts.tap(say("button-join"), actions.Join(lobby.id), is_main=True)
    decline = parts.tap(say("button-decline"), actions.Leave(lobby.id))
    return [decline, join] if lobby.invitation_of(user) else [join]


def _controls(say: Voice, lobby: Lobby, place: Place | None, links: Links) -> list[Json]:
    id = lobby.id
    invitation = share_link(links.invitation(id), say("invitation"))
    return [
        *[parts.link_to(say("button-invite"), invitation)] * (place is None),
        *[parts.tap(say("button-add-bot"), actions.AddBot(id))] * (not lobby.championship),
        *[parts.tap(say("button-remove-bot"), actions.RemoveBot(id))] * bool(lobby.computers),
        parts.tap(say("button-leave"), actions.Leave(id)),
        parts.tap(say("button-start"), actions.Start(id), is_main=True),
    ]


def _options(say: Voice, lobby: Lobby) -> list[Json]:
    def choice(option: str, value: str, chosen: str) -> Json:
        action = actions.Choose(lobby.id, option, value)
        return {**parts.tap(options.label(say, option, value), action), "chosen": value == chosen}

    return [
        {
            "label": options.named(say, option, chosen),
            "choices": [choice(option, value, chosen) for value in options.CHOICES[option]],
        }
        for option, chosen in options.chosen(lobby.options, options.offered_in(lobby)).items()
        if option != options.LANGUAGE
    ]
