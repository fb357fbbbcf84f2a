"""Opening a lobby, joining it and dealing."""

from collections.abc import Awaitable, Callable

from lama_bot.chats import sounds
from lama_bot.chats.state import ChatState, Place, confirms
from lama_bot.service import rooms, scoreboards
from lama_bot.service.actor import Actor, Restrictions
from lama_bot.service.club import championships
from lama_bot.store.transaction import Transaction
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.club.plans import CHAMPIONSHIP_LIMIT, Format
from lama_bot.tables.lobby import ID_BYTES, MAX_TABLES, Lobby, deal_tables, number_tables
from lama_bot.tables.options import Options
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Milestone, Room

MAX_LOBBIES = 2  # Per group or topic. A second lobby can open only if the first is for a slow game.


def require_lobby(tx: Transaction, room: Room) -> Lobby:
    room.require_open()
    if not isinstance(room, Lobby):
        raise Refusal(Why.STARTED if tx.place(room) else Why.STARTED_WITHOUT_YOU)
    return room


async def require_right_to_change(tx: Transaction, actor: Actor, room: Room) -> Lobby:
    """Return the lobby if the actor takes part in it, or organises it."""
    lobby = require_lobby(tx, room)
    if lobby.is_planned and not lobby.takes_part(actor.id):
        await rooms.require_right_to_stop(tx, actor, lobby)
    else:
        lobby.require_taking_part(actor.id)
    return lobby


async def plan_championship(tx: Transaction, lobby: Lobby) -> None:
    if not (place := tx.place(lobby)):
        raise Refusal(Why.GROUP_ONLY)
    await require_no_championship(tx, place)
    lobby.championship, lobby.needs_start, lobby.seats = Format(), True, lobby.players
    lobby.options.limit = CHAMPIONSHIP_LIMIT


async def require_no_championship(tx: Transaction, place: Place) -> None:
    for room in await tx.open_in(place.chat, place.topic):
        if isinstance(room, Championship) or (isinstance(room, Lobby) and room.championship):
            raise Refusal(Why.CHAMPIONSHIP_EXISTS)


async def open_lobby(tx: Transaction, actor: Actor, place: Place | None, options: Options) -> Lobby:
    """Open a lobby with nobody in it. Without a place, friends join it by its link."""
    if place:
        await _require_space(tx, actor, place)
    if why := actor.restrictions.refusal_to_play_in(place):
        raise Refusal(why)
    if actor.restrictions.is_guest:
        raise Refusal(Why.ONLY_A_GUEST)
    lobby = Lobby(
        id=tx.random_hex(ID_BYTES),
        options=options,
        max_tables=MAX_TABLES if place else 1,
        since=tx.now,
    )
    await rooms.put(tx, lobby, ChatState(place=place))
    if place:
        (await tx.group(place.chat)).language = options.language
    return lobby


async def join(
    tx: Transaction,
    actor: Actor,
    room: Room,
    is_reachable: Callable[[], Awaitable[bool]] | None = None,
) -> Lobby:
    """Seat the actor. If their hand cannot be sent to them yet, only list them as `coming`."""
    chat = tx.chat_state(room)
    if room.is_open and not (isinstance(room, Lobby) and room.is_for_later):
        await rooms.require_not_playing(tx, actor, chat.place, room.options)
    lobby = require_lobby(tx, room)
    lobby.require_free_seat(actor.id)
    if chat.place:
        await actor.require_member(chat.place.chat, was_seen_there=actor.id in lobby.coming)
    seat = await rooms.new_seat(tx, actor, chat)
    if is_reachable and not await is_reachable():
        chat.contact(actor.id).reachable = False
        if actor.id not in lobby.coming:  # Tapping Join again must not delay the deal.
            chat.start_asked_at = None
        lobby.expect(actor.id, actor.name, tx.now)
        return lobby
    tables_before = lobby.table_count
    lobby.join(seat, tx.now)
    if not chat.place:  # In a group, everybody sees the lobby.
        sounds.announce(lobby, chat, seat, has_joined=True)
    if lobby.table_count > tables_before and not await _has_enough_tables(tx, lobby):
        raise Refusal(Why.TABLES_FULL)
    if chat.place:
        (await tx.group(chat.place.chat)).stop_waiting(actor.id)
    return lobby


async def start(tx: Transaction, actor: Actor, room: Room) -> bool:
    """Deal and return True. If somebody is awaited, return False until a second tap confirms."""
    lobby, chat = require_lobby(tx, room), tx.chat_state(room)
    await require_right_to_change(tx, actor, lobby)
    if lobby.is_for_later:
        raise Refusal(Why.FIXED_FOR_LATER)
    if lobby.championship and not lobby.has_enough_players:
        raise Refusal(Why.TOO_FEW_ENTRANTS)
    if not lobby.has_enough_players:
        raise Refusal(Why.OTHERS_AWAITED if lobby.awaited else Why.TOO_FEW)
    if lobby.awaited and not confirms(chat.start_asked_at, tx.now):
        chat.start_asked_at = chat.start_asked_at or tx.now
        return False
    if lobby.holds_seat(actor.id):
        await rooms.require_not_playing(tx, actor, chat.place, lobby.options)
    if why := actor.restrictions.refusal_to_play_in(chat.place):
        raise Refusal(why)
    await deal(tx, lobby)
    return True


async def deal_if_ready(tx: Transaction, room: Room, restrictions: Restrictions) -> bool:
    """Deal a rematch if nobody is awaited. Never raises a refusal, so leaving always works."""
    if not (isinstance(room, Lobby) and room.is_open and room.deals_itself):
        return False
    place = tx.place(room)
    if room.awaited:
        return False
    # People who used /notify may just have been told of this lobby, so wait for them too.
    has_notified = place and not room.night and (await tx.group(place.chat)).told
    if has_notified or not await can_deal(tx, room, restrictions):
        room.needs_start = True  # Whoever comes later has not agreed to be dealt in at once.
        return False
    await deal(tx, room)
    return True


async def can_deal(tx: Transaction, lobby: Lobby, restrictions: Restrictions) -> bool:
    is_allowed = not restrictions.refusal_to_play_in(tx.place(lobby))
    return is_allowed and lobby.has_enough_players and await _has_enough_tables(tx, lobby)


async def deal(tx: Transaction, lobby: Lobby, solo: bool = False, seed: str = "") -> list[Table]:
    chat = tx.chat_state(lobby)
    chat.pages, chat.start_asked_at, chat.lobby_news = {}, None, None
    if chat.place:
        (await tx.group(chat.place.chat)).note_deal()
    if lobby.championship:
        await championships.begin(tx, lobby, lobby.championship)
        return []
    tables = deal_tables(lobby, tx.random_hex, tx.now, solo, seed)
    in_this_place = [*await _tables_beside(tx, lobby), *tables]
    number_tables(in_this_place)
    for table in tables:
        await rooms.put(tx, table, chat.model_copy(deep=True))
        rooms.report(tx, table, [Milestone.DEALT, *turns.begin_turn(table, tx.now)])
    if chat.place and len(in_this_place) > 1:
        await scoreboards.show(tx, chat.place, in_this_place)
    return tables


async def _require_space(tx: Transaction, actor: Actor, place: Place) -> None:
    listed = await tx.open_in(place.chat, place.topic)
    if len(_ordinary_tables(listed)) >= MAX_TABLES:
        raise Refusal(Why.TABLES_FULL)
    if sum(isinstance(room, Lobby) and not room.is_for_later for room in listed) >= MAX_LOBBIES:
        raise Refusal(Why.LOBBIES_FULL)
    if (await tx.person(actor.id)).keeps_abandoning(tx.now):
        raise Refusal(Why.TOO_SOON)


async def _has_enough_tables(tx: Transaction, lobby: Lobby) -> bool:
    if lobby.championship or lobby.is_for_later:
        return True
    return lobby.table_count + len(await _tables_beside(tx, lobby)) <= MAX_TABLES


async def _tables_beside(tx: Transaction, lobby: Lobby) -> list[Table]:
    place = tx.place(lobby)
    listed = await tx.open_in(place.chat, place.topic) if place else []
    return _ordinary_tables(listed)


def _ordinary_tables(listed: list[Room]) -> list[Table]:
    """A championship has its own tables, numbers and message."""
    return [room for room in listed if isinstance(room, Table) and not room.heat]
