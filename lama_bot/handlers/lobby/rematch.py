"""The same people, options and computer players, once more."""

from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import notices, opening, seating, starting
from lama_bot.screens.actions import Open, Rematch
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.place import Place
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Guest

MOST_INVITATIONS = 2  # From one game. Opening and leaving in turn must not pester its people.


async def on_rematch(context: Context, tap: Rematch) -> Answer:
    """Whoever comes second joins the first, and so does anybody who is already waiting."""
    old = await context.tx.find(tap.table)
    if old is None and context.in_private:
        raise Refusal(Why.GONE)
    if not isinstance(old, Table) or old.solo:
        return await opening.on_open(context, Open())
    if old.is_open:
        raise Refusal(Why.UNKNOWN_BUTTON)
    await context.find_language(old)
    if old.place is None:
        return await _among_friends(context, old)
    options = old.options.with_choices(old.next_choices)
    chat = (await context.tx.group(old.place.chat)).id
    await context.require_member(chat)
    place = Place(chat=chat, topic=old.place.topic, title=old.place.title)
    await seating.require_not_playing(context, place, options)
    listed = await context.tx.open_in(chat, place.topic)
    alike = [other for other in listed if other.options.is_slow == options.is_slow]
    playing = [other for other in alike if isinstance(other, Table)]
    if lobby := next((other for other in alike if isinstance(other, Lobby)), None):
        return await _join(context, old, lobby, playing)
    return await _open(context, old, await opening.new_lobby(context, place, options), playing)


async def _among_friends(context: Context, old: Table) -> Answer:
    """Each result's button leads to the same lobby, however many games ago it was."""
    old.require_seat(context.user.id)
    while later := old.next and await context.tx.find(old.next):
        if later.is_open:
            return await seating.join(context, later)
        if not (isinstance(later, Table) and later.seat_of(context.user.id)):
            break
        old = later
    lobby = await opening.new_lobby(context, None, old.options.with_choices(old.next_choices))
    return await _open(context, old, lobby, [])


async def _open(context: Context, old: Table, lobby: Lobby, playing: list[Table]) -> Answer:
    answer = await opening.seat_opener(context, lobby, _plays_in_group(context, old))
    for _ in old.computers:
        lobby.add_computer(context.now)
    _invite(context, old, lobby, playing)
    was_alone = [seat.user for seat in old.seats if seat.user] == [context.user.id]
    lobby.rematch |= was_alone and bool(old.computers)
    await notices.announce(context, lobby)
    return await starting.deal_if_all_are_back(context, lobby) or answer


async def _join(context: Context, old: Table, lobby: Lobby, playing: list[Table]) -> Answer:
    if old.next != lobby.id:
        _invite(context, old, lobby, playing)
        if lobby.holds_seat(context.user.id):
            return Answer(context.say("why-already-seated"))
    answer = await seating.seat(context, lobby, _plays_in_group(context, old))
    return await starting.deal_if_all_are_back(context, lobby) or answer


def _invite(context: Context, old: Table, lobby: Lobby, playing: list[Table]) -> None:
    """A bystander's tap calls nobody."""
    if not old.seat_of(context.user.id):
        return
    old.next = lobby.id
    old.invitations += 1
    if old.invitations > MOST_INVITATIONS:
        return
    lasting = {"user", "name", "twin", "language", "tag", "reachable", "group_only", "words_only"}
    seats = (seat for seat in old.players if seat.user and not seat.left_group)
    guests = [Guest.model_validate(seat.model_dump(include=lasting)) for seat in seats]
    lobby.invite([g for g in guests if not any(table.holds_seat(g.user) for table in playing)])


def _plays_in_group(context: Context, old: Room) -> bool:
    seat = old.seat_of(context.user.id)
    return seat is not None and seat.group_only and not context.in_private
