"""What people do during a game."""

from engine import Move
from lama_bot.chats.state import Place
from lama_bot.service import rooms
from lama_bot.service.actor import Actor
from lama_bot.service.club import championships
from lama_bot.store.transaction import Transaction
from lama_bot.tables import checks
from lama_bot.tables.play import presence, turns
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Presence, SeatHolder


def move(tx: Transaction, user: int, table: Table, turn: int, move: Move) -> None:
    rooms.report(tx, table, turns.move(table, user, turn, move, tx.now))


def next_round(tx: Transaction, actor: Actor, room: Room, round_read: int) -> None:
    """Start the next round of a solo game that shows its score sheet."""
    table = require_table(room)
    turns.check_next_round(table, actor.id, round_read)
    rooms.report(tx, table, turns.begin_turn(table, tx.now))


async def switch_auto_play(tx: Transaction, actor: Actor, room: Room, is_on: bool) -> None:
    table = await rooms.require(tx, actor, room, checks.auto_play)
    rooms.report(tx, table, turns.switch_auto_play(table, actor.id, is_on, tx.now))


async def take_seat(tx: Transaction, actor: Actor, room: Room) -> SeatHolder:
    """Take over a computer's or a leaver's seat in a group's game. Returns who had it."""
    table, chat = require_table(room), tx.chat_state(room)
    await rooms.require(tx, actor, table, checks.take_seat)
    assert chat.place
    await _move_to(tx, actor, table, chat.place)
    seat = await rooms.new_seat(tx, actor, table)
    rooms.report(tx, table, presence.take_seat(table, seat, tx.now))
    (await tx.group(chat.place.chat)).stop_waiting(actor.id)
    return table.past_holders[-1]


async def come_back(tx: Transaction, actor: Actor, room: Room) -> None:
    table, seat, place = require_table(room), room.seat_of(actor.id), tx.place(room)
    await rooms.require(tx, actor, table, checks.come_back)
    if seat and seat.presence is Presence.LEFT and place:
        await _move_to(tx, actor, table, place)
        tx.chat_state(table).contact(actor.id).left_group = False
    rooms.report(tx, table, presence.come_back(table, actor.id, tx.now))


async def _move_to(tx: Transaction, actor: Actor, table: Table, place: Place) -> None:
    """Check that the actor may sit here. Leave any lobby that would deal them a second game."""
    await actor.require_member(place.chat)
    await rooms.require_not_playing(tx, actor, place, table.options, but=table.championship_id)
    for room in await rooms.own_alike(tx, actor, place, table.options):
        if not room.is_dealt:
            rooms.leave(tx, actor.id, room)
    if championship := (await rooms.scene_of(tx, table)).championship:
        await championships.enter_by_table(tx, actor, championship, table)
