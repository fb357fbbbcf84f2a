"""Rematches: a new lobby with the same people, options and computer players."""

from lama_bot.chats.state import Contact, Place
from lama_bot.service import lobbies, rooms
from lama_bot.service.actor import Actor
from lama_bot.store.transaction import Transaction
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import PersonSeat, Room

MOST_INVITATIONS = 2  # Per game, so that nobody can spam people by reopening the rematch.


async def lobby_after(tx: Transaction, actor: Actor, old: Table) -> tuple[Room, bool]:
    """Find or open the rematch, and invite the old table's people. True if it was opened.

    The actor does not have a seat in it yet.
    """
    place = tx.place(old)
    if place is None:
        old.require_seat(actor.id)
        old, running = await _follow_rematches(tx, actor, old)
        if running:
            return running, False
    options, alike = old.options.with_choices(old.next_choices), []
    if place:
        place = Place(chat=(await tx.group(place.chat)).id, topic=place.topic, title=place.title)
        await actor.require_member(place.chat)
        await rooms.require_not_playing(tx, actor, place, options)
        listed = await tx.open_in(place.chat, place.topic)
        alike = [room for room in listed if room.options.is_slow == options.is_slow]
    waiting = next((room for room in alike if isinstance(room, Lobby)), None)
    lobby = waiting or await lobbies.open_lobby(tx, actor, place, options)
    if not waiting:
        for _ in old.computers:
            lobby.add_computer(tx.now)
        was_alone = [seat.user for seat in old.seats if seat.user] == [actor.id]
        lobby.rematch = was_alone and bool(old.computers)
    if old.next != lobby.id and old.seat_of(actor.id):  # A bystander invites nobody.
        busy = {seat.user for room in alike if room is not lobby for seat in room.players}
        _invite(tx, old, lobby, leave_out={actor.id, *busy, *actor.restrictions.access.banned})
    return lobby, not waiting


async def _follow_rematches(tx: Transaction, actor: Actor, old: Table) -> tuple[Table, Room | None]:
    """Follow the chain of rematches. Return the last ended game, and its rematch if open."""
    while later := old.next and await tx.find(old.next):
        if later.is_open:
            return old, later
        if not (isinstance(later, Table) and later.seat_of(actor.id)):
            break
        old = later
    return old, None


def _invite(tx: Transaction, old: Table, lobby: Lobby, leave_out: set[int | None]) -> None:
    old.next = lobby.id
    old.invitations += 1
    if old.invitations > MOST_INVITATIONS:
        return
    chat = tx.chat_state(lobby)
    lasting = {"language", "tag", "reachable", "group_only", "words_only"}
    for seat in old.players:
        contact = tx.chat_state(old).contact(seat.user)
        if not seat.user or seat.user in leave_out or contact.left_group:
            continue
        if lobby.invite(PersonSeat(user=seat.user, name=seat.name, twin=seat.twin)):
            chat.contacts[seat.user] = Contact(**contact.model_dump(include=lasting))
            chat.start_asked_at = None
