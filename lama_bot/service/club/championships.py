"""Runs a championship: deals each game, counts each table, and records the champion."""

import engine
from lama_bot.chats.state import ChatState
from lama_bot.service import rooms
from lama_bot.service.actor import Actor
from lama_bot.store.transaction import Transaction
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.club.plans import Format, Heat
from lama_bot.tables.lobby import ID_BYTES, SEED_BYTES, Lobby
from lama_bot.tables.play import stopping, turns
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.champions import Title
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Milestone, Presence, Room, Seat
from lama_bot.tables.scoreboard import Summary


def require_running(room: Room) -> Championship:
    room.require_open()
    if not isinstance(room, Championship):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return room


async def begin(tx: Transaction, lobby: Lobby, plan: Format) -> None:
    """The championship takes the lobby's id, so that its links and buttons keep working."""
    championship = Championship(
        id=lobby.id,
        opener=lobby.opener,
        options=lobby.options,
        seats=lobby.players,
        since=tx.now,
        plan=plan,
        lot=tx.random_hex(SEED_BYTES),
    )
    chat = tx.chat_state(lobby)
    await rooms.put(tx, championship, chat)
    await deal_next(tx, championship)


async def deal_next(tx: Transaction, championship: Championship) -> None:
    chat = tx.chat_state(championship)
    if not (drawn := championship.draw_next()):
        await _finish(tx, championship)
        return
    championship.tables = []
    for number, entrants in enumerate(drawn, 1):
        seats = [championship.seats[entrant].model_copy() for entrant in entrants]
        championship.add(Summary.of(await _deal_table(tx, championship, number, seats)))
    for seat in championship.seats:
        if seat.presence is not Presence.AWAY:  # Their hand replaces any word about the wait.
            chat.resends.pop(seat.user or -1, None)
    chat.set_muted(False)
    chat.repost(tx.now)


async def _deal_table(
    tx: Transaction, championship: Championship, number: int, seats: list[Seat]
) -> Table:
    options, shared = championship.options, tx.chat_state(championship)
    table = Table(
        id=tx.random_hex(ID_BYTES),
        options=options.model_copy(),
        seats=seats,
        since=tx.now,
        number=number,
        heat=Heat(
            championship=championship.id, game=championship.game, is_final=championship.is_final
        ),
        game=engine.new_game(len(seats), tx.random_hex(SEED_BYTES), options.rules, options.limit),
    )
    chat = ChatState(
        place=shared.place and shared.place.model_copy(),
        contacts={seat.user: shared.contact(seat.user).model_copy() for seat in seats if seat.user},
        scoreboard=championship.id,
    )
    await rooms.put(tx, table, chat)
    rooms.report(tx, table, [Milestone.DEALT, *turns.begin_turn(table, tx.now)])
    return table


async def on_table_ended(tx: Transaction, championship: Championship, table: Table) -> None:
    chat, at_table = tx.chat_state(championship), tx.chat_state(table)
    for seat in table.players:
        if seat.user and (entrant := championship.seat_of(seat.user)):
            entrant.name, entrant.twin = seat.name, seat.twin
            chat.contacts[seat.user] = at_table.contact(seat.user).carried_over()
    for user in championship.score(table):
        if not championship.is_played_out:
            chat.send_anew(user)
    championship.since = tx.now
    if championship.is_played_out and not championship.running:
        await _finish(tx, championship)


async def enter(tx: Transaction, actor: Actor, championship: Championship) -> None:
    """Enter late, or come back, from the next game. Only an entrant can come back for the final."""
    chat, seat = tx.chat_state(championship), championship.seat_of(actor.id)
    may_come_back = seat and not (championship.is_final or championship.is_played_out)
    if not (championship.takes_entries or may_come_back):
        raise Refusal(Why.ENTRIES_CLOSED)
    if chat.place:
        await actor.require_member(chat.place.chat)
    await rooms.require_not_playing(
        tx, actor, chat.place, championship.options, but=championship.id
    )
    championship.enter(await rooms.new_seat(tx, actor, chat))
    chat.send_anew(actor.id)


async def enter_by_table(tx: Transaction, actor: Actor, id: str, table: Table) -> None:
    """Whoever takes a seat at one of its tables is in the championship, once in each game."""
    championship = require_running(await tx.room(id))
    others = await tx.rooms(one.id for one in championship.tables if one.id != table.id)
    if any(isinstance(other, Table) and other.has_sat(actor.id) for other in others):
        raise Refusal(Why.PLAYED_THIS_GAME)
    seat = championship.seat_of(actor.id)
    if not (seat and seat.presence is Presence.HERE):
        championship.enter(await rooms.new_seat(tx, actor, tx.chat_state(championship)))


async def remove(tx: Transaction, actor: Actor, championship: Championship, user: int) -> None:
    """The person also leaves their table, and cannot enter again."""
    await rooms.require_right_to_stop(tx, actor, championship)
    championship.require_seat(user).presence = Presence.LEFT
    championship.removed.append(championship.number_of(user) or 0)
    if (id := championship.table_of(user)) and (table := await tx.room(id)).holds_seat(user):
        rooms.leave(tx, user, table)


async def go_on_without(tx: Transaction, actor: Actor, championship: Championship, id: str) -> None:
    await rooms.require_right_to_stop(tx, actor, championship)
    _stop_with_no_winner(tx, await tx.room(id))


async def end(tx: Transaction, actor: Actor, championship: Championship) -> None:
    await rooms.require_right_to_stop(tx, actor, championship)
    for table in await tx.rooms(one.id for one in championship.running):
        _stop_with_no_winner(tx, table)
    championship.close(Ending.STOPPED, tx.now)


def _stop_with_no_winner(tx: Transaction, table: Room) -> None:
    rooms.report(tx, table, stopping.stop(table, None, Ending.STOPPED, tx.now))


async def _finish(tx: Transaction, championship: Championship) -> None:
    championship.finish(tx.now)
    place = tx.place(championship)
    if championship.champion is None or not place:
        return
    winner, group = championship.seats[championship.champion], await tx.group(place.chat)
    assert winner.user
    title = Title(user=winner.user, name=winner.name, twin=winner.twin, at=int(tx.now))
    (await tx.champions(group.id)).titles.append(title)
    (await tx.person(winner.user)).championships += 1
