"""A lobby on the page."""

from engine.game import MAX_SEATS
from lama_bot.chats.state import ChatState
from lama_bot.locales import Voice
from lama_bot.offers.actions import Join
from lama_bot.offers.offers import Offer
from lama_bot.screens.buttons import Link, Links, share_link
from lama_bot.screens.game_names import invitation_to
from lama_bot.screens.lobby.lobby import (
    ending,
    heading,
    latest_news,
    news,
    not_callable,
    running_score,
    summary,
    what_next,
)
from lama_bot.screens.names import label, whereabouts
from lama_bot.screens.page import games, parts
from lama_bot.screens.page.parts import Json
from lama_bot.tables.lobby import Lobby


def lobby(
    say: Voice, lobby: Lobby, chat: ChatState, user: int, offers: list[Offer], links: Links
) -> Json:
    if not lobby.is_open:
        return games.notice(say, ending(say, lobby))
    people = zip(lobby.seats, parts.people(say, lobby.seats), strict=True)
    seats = [person | {"me": seat.user == user} for seat, person in people]
    awaited = ", ".join(label(say, name) for name in lobby.awaited)
    invitation = parts.link_to(
        say("button-invite"),
        share_link(links.invitation(lobby.id), say("invitation")),
        is_main=len(lobby.seats) == 1,
    )
    is_told = chat.plan_change and user in chat.plan_change.told
    may_join = any(isinstance(offer.action, Join) for offer in offers if not offer.not_yet)
    next_step = say("page-invited") if may_join and not chat.place else what_next(say, lobby)
    status = [
        news(say, lobby, chat, user) if is_told else latest_news(say, chat, user),
        invitation_to(say, lobby) if lobby.invitation_of(user) else "",
        say("lobby-missing", names=awaited) if awaited else next_step,
        not_callable(say, lobby, chat, user),
    ]
    controls = parts.laid_out(say, offers)
    if lobby.holds_seat(user) and not chat.can_be_called(user):
        controls["buttons"].insert(0, parts.call_me(say, links, lobby.id))
    if lobby.holds_seat(user) and not chat.place:
        controls["buttons"].insert(0, invitation)
    return {
        "type": "lobby",
        "id": lobby.id,
        "target": f"{Link.TABLE}_{lobby.id}",
        "title": whereabouts(say, chat.place),
        "heading": heading(say, lobby),
        "seats": seats,
        "emptySeats": max(0, MAX_SEATS - len(seats)),
        "when": lobby.night.at if lobby.night and lobby.is_for_later else None,
        "terms": list(filter(None, [*summary(say, lobby), running_score(say, lobby)])),
        "status": "\n".join(filter(None, status)),
        **controls,
    }
