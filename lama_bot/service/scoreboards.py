"""Keeps a group's scoreboard in step with its tables."""

from lama_bot.chats.state import ChatState, Place
from lama_bot.service.club import championships
from lama_bot.store.transaction import Transaction
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.deal import ID_BYTES
from lama_bot.tables.people import Group
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending, Room
from lama_bot.tables.scoreboard import Listing, Scoreboard, Summary


async def show(tx: Transaction, place: Place, tables: list[Table]) -> None:
    """List these tables on their place's scoreboard, and bring it to the bottom of the chat."""
    group = await tx.group(place.chat)
    if not (scoreboard := await open_in(tx, group, place.topic)):
        scoreboard = Scoreboard(
            id=tx.random_hex(ID_BYTES), options=tables[-1].options, since=tx.now
        )
        tx.put(scoreboard, ChatState(place=place.model_copy()))
        group.scoreboards[scoreboard.id] = place.topic
    for table in tables:
        tx.chat_state(table).scoreboard = scoreboard.id
        scoreboard.add(Summary.of(table))
    tx.chat_state(scoreboard).repost(tx.now)


async def open_in(tx: Transaction, group: Group, topic: int | None) -> Scoreboard | None:
    ids = [id for id, its_topic in group.scoreboards.items() if its_topic == topic]
    return next((one for one in await _find(tx, ids) if one.is_open), None)


async def of(tx: Transaction, room: Room) -> Listing | None:
    """The scoreboard or the championship that shows this table in its group."""
    id = tx.chat_state(room).scoreboard
    found = await tx.find(id) if id else None
    return found if isinstance(found, Listing) else None


async def follow(tx: Transaction, table: Table, before: Summary) -> None:
    """Update the table's line if it has changed. A scoreboard closes with its last table."""
    if Summary.of(table) == before:
        return
    if not (scoreboard := await of(tx, table)):  # It has expired, so the table shows itself.
        tx.chat_state(table).scoreboard = None
        return
    # After any other change, try a muted group again.
    tx.chat_state(scoreboard).set_muted(table.ending is Ending.REMOVED)
    if isinstance(scoreboard, Championship):
        await championships.follow(tx, scoreboard, table, before)
    else:
        scoreboard.follow(table, before, tx.now)
        await _close_if_done(tx, scoreboard)


async def catch_up(tx: Transaction, listing: Listing) -> None:
    """Stop waiting for a table that is gone, or that has ended unnoticed, as in an old backup."""
    await tx.rooms(line.id for line in listing.running)
    for line in listing.running:
        table = await tx.find(line.id)
        if not isinstance(table, Table):
            listing.update(line.model_copy(update={"ending": Ending.STOPPED, "entries": []}))
            listing.since = tx.now
        elif not table.is_open:
            await follow(tx, table, line)
    if not listing.is_a_championship:
        await _close_if_done(tx, listing)


async def _close_if_done(tx: Transaction, scoreboard: Listing) -> None:
    if (place := tx.place(scoreboard)) and scoreboard.is_open and not scoreboard.running:
        scoreboard.close(Ending.FINISHED, tx.now)
        (await tx.group(place.chat)).scoreboards.pop(scoreboard.id, None)


async def erase_person(tx: Transaction, group: Group, user: int) -> None:
    """A table's line may outlast the table."""
    for scoreboard in await _find(tx, list(group.scoreboards)):
        scoreboard.erase_name(user)


async def _find(tx: Transaction, ids: list[str]) -> list[Scoreboard]:
    return [room for room in await tx.rooms(ids) if isinstance(room, Scoreboard)]
