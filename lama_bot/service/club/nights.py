"""A lobby that is fixed for a day and time: its reminder, its roll call and its deal."""

from lama_bot.service import lobbies, rooms
from lama_bot.service.actor import Actor, Restrictions
from lama_bot.store.transaction import Transaction
from lama_bot.tables.clock import Organised
from lama_bot.tables.club.plans import FURTHEST, REMINDER, ROLL_CALL, TOO_LATE, Night, NightStage
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import PersonSeat

MOST_NIGHTS = 4  # In one group or topic.


async def fix(tx: Transaction, actor: Actor, lobby: Lobby, at: float) -> None:
    """Fix the time, or move it. Whoever has joined is told."""
    await require_right_to_plan(tx, actor, lobby)
    if at <= tx.now:
        raise Refusal(Why.IN_THE_PAST)
    if at > tx.now + FURTHEST:
        raise Refusal(Why.TOO_FAR)
    if place := tx.place(lobby):
        others = [room for room in await tx.open_in(place.chat, place.topic) if room is not lobby]
        if sum(isinstance(room, Lobby) and room.is_for_later for room in others) >= MOST_NIGHTS:
            raise Refusal(Why.TOO_MANY_NIGHTS)
    if lobby.night and lobby.night.at == at:
        return
    if lobby.night and not lobby.night.is_ahead:
        _give_seats_back(lobby)
    lobby.night = Night(at=at, remind_at=at - REMINDER if at - REMINDER > tx.now else None)
    for seat in lobby.players:
        if seat.user != actor.id:
            tx.chat_state(lobby).send_anew(seat.user)


async def call_now(tx: Transaction, actor: Actor, lobby: Lobby) -> None:
    """Begin the roll call without waiting for the hour. The actor is plainly there."""
    if lobby.night and lobby.is_for_later:
        if lobby.holds_seat(actor.id):
            await rooms.require_not_playing(tx, actor, tx.place(lobby), lobby.options)
        _call_roll(tx, lobby, lobby.night, there=actor.id)
        await lobbies.deal_if_ready(tx, lobby, actor.restrictions)


async def require_right_to_plan(tx: Transaction, actor: Actor, lobby: Lobby) -> None:
    """Once people have signed up for a time or a championship, only its organiser changes that."""
    if lobby.is_planned:
        await rooms.require_right_to_stop(tx, actor, lobby)
    else:
        await lobbies.require_right_to_change(tx, actor, lobby)


async def ring(tx: Transaction, lobby: Lobby, what: Organised) -> None:
    night = lobby.night
    assert night
    if what is Organised.REMINDER:
        night.stage = NightStage.REMINDED
        if tx.now < night.at:
            _tell_everybody(tx, lobby)
    elif tx.now > night.at + TOO_LATE + (ROLL_CALL if what is Organised.END_OF_ROLL_CALL else 0):
        night.stage = NightStage.MISSED
        _give_seats_back(lobby)
        _tell_everybody(tx, lobby)
    elif what is Organised.ROLL_CALL:
        _call_roll(tx, lobby, night)
    elif await lobbies.can_deal(tx, lobby, Restrictions(await tx.access())):
        await lobbies.deal(tx, lobby)
    else:
        night.stage = NightStage.TOO_FEW
        _tell_everybody(tx, lobby)


def _call_roll(tx: Transaction, lobby: Lobby, night: Night, there: int | None = None) -> None:
    """Everybody has to take their seat again, so that only those who answer are dealt in."""
    night.stage, night.at = NightStage.CALLING, tx.now
    _tell_everybody(tx, lobby)
    asked = [seat for seat in lobby.players if seat.user != there]
    lobby.invited += [PersonSeat(**dict(seat)) for seat in asked]
    lobby.seats = [seat for seat in lobby.seats if seat not in asked]


def _give_seats_back(lobby: Lobby) -> None:
    """After a roll call that came to nothing, whoever had signed up still has."""
    room_left = lobby.capacity - len(lobby.seats)
    lobby.seats = [*lobby.invited[:room_left], *lobby.seats]
    lobby.invited = []


def _tell_everybody(tx: Transaction, lobby: Lobby) -> None:
    chat = tx.chat_state(lobby)
    for seat in lobby.players:
        chat.send_anew(seat.user)
    chat.pages, chat.lobby_news, chat.start_asked_at = {}, None, None
    chat.set_muted(False)
    chat.repost(tx.now)
    lobby.since = tx.now
