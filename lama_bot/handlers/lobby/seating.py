"""Taking a seat, before the deal or after it; adding computers; and Start."""

from lama_bot.chats.messages import Answer, Reply
from lama_bot.handlers import old_links
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import options
from lama_bot.handlers.updates import Text
from lama_bot.locales import Voice
from lama_bot.offers.actions import (
    AddBot,
    ComeBack,
    Join,
    Menu,
    PlayHere,
    RemoveBot,
    Start,
    TakeSeat,
)
from lama_bot.screens import replies
from lama_bot.screens.buttons import Link, link
from lama_bot.screens.cards import your_cards
from lama_bot.screens.names import a_few
from lama_bot.service import games, lobbies, rooms
from lama_bot.service.club import championships, nights
from lama_bot.tables import checks
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.club.plans import NightStage
from lama_bot.tables.play.table import require_table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Presence


async def on_join(context: Context, room: Room, tap: Join | PlayHere) -> Answer:
    if isinstance(tap, PlayHere) and not context.tx.place(room):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return await join(context, room, in_group=isinstance(tap, PlayHere))


async def on_join_link(context: Context, text: Text) -> None:
    if not (room := await old_links.room_or_reply(context, text.link_subject)):
        return
    await context.find_language(room)
    if room.id == text.link_subject and not room.holds_seat(context.user.id):
        await join(context, room)
    context.tx.chat_state(room).resend_hand(context.user.id, context.tx.now)


async def join(context: Context, room: Room, in_group: bool = False) -> Answer:
    """Seat the person. `in_group` means they tapped Play here, to play with no private chat."""
    # Somebody who chose Play here answers a roll call or an invitation with Join.
    chose_the_group = context.tx.chat_state(room).contact(context.user.id).group_only
    enters_in_group = in_group or (context.in_group and chose_the_group)
    if isinstance(room, Championship):
        return await _enter(context, room, enters_in_group)
    own = room.seat_of(context.user.id) if room.is_open else None
    if not own:
        answer = await seat(context, room, enters_in_group)
        return await deal_if_ready(context, room) or await _warn_if_busy(context, room) or answer
    if own.presence is not Presence.HERE:
        return await on_back(context, room, ComeBack(room.id))
    if context.on_page:
        return Answer()
    contact = context.tx.chat_state(room).contact(own.user)
    if room.is_dealt or contact.group_only == in_group:
        raise Refusal(Why.ALREADY_SEATED)
    return _choose_chat(context, room, in_group, in_group or await context.is_reachable())


async def seat(context: Context, room: Room, in_group: bool) -> Answer:
    """Seat the person, or link to the private chat if their hand cannot be sent there yet."""

    if context.on_page:
        return await _seat_on_page(context, room)

    async def is_reachable() -> bool:
        # The check sends a chat action, which can succeed even where a message was refused.
        was_refused = room.takes_part(context.user.id) and not room.seat_of(context.user.id)
        return in_group or (
            (context.in_private or not was_refused) and await context.is_reachable()
        )

    lobby = await lobbies.join(context.tx, context.actor, room, is_reachable)
    return _choose_chat(context, lobby, in_group, lobby.holds_seat(context.user.id))


async def on_add_bot(context: Context, room: Room, _: AddBot) -> Answer:
    lobby = await context.require(room, checks.add_computer)
    return Answer(context.say("done-bot-added", name=lobby.add_computer(context.tx.now).name))


async def on_remove_bot(context: Context, room: Room, _: RemoveBot) -> Answer:
    lobby = await context.require(room, checks.remove_computer)
    seat = lobby.remove_computer(context.tx.now)
    if context.on_page:  # Its button is in the options, which stay open.
        await options.turn_to(context, lobby, Menu.MORE_OPTIONS)
    return Answer(context.say("done-bot-removed", name=seat.name))


async def on_start(context: Context, room: Room, _: Start) -> Answer:
    lobby = checks.require_lobby(await rooms.scene_of(context.tx, room), context.user.id)
    if context.user.id in lobby.coming:
        return await join(context, lobby)
    if lobby.night and lobby.night.stage is NightStage.MISSED:
        await context.require(lobby, checks.start)
        await nights.call_now(context.tx, context.actor, lobby)
        return Answer(context.say("night-calling"))
    if await lobbies.start(context.tx, context.actor, lobby):
        return _started(context, lobby)
    names, on_screen = a_few(context.say, lobby.awaited), context.say_to_chat("button-start")
    return Answer(context.say("ask-start-anyway", names=names, button=on_screen), alert=True)


async def deal_if_ready(context: Context, room: Room) -> Answer | None:
    is_dealt = await lobbies.deal_if_ready(context.tx, room, context.actor.restrictions)
    return _started(context, room) if is_dealt else None


async def on_take_seat(context: Context, room: Room, _: TakeSeat) -> Answer:
    table, chat = require_table(room), context.tx.chat_state(room)
    if chat.place and table.seat_of(context.user.id):
        return await join(context, table)
    earlier = await games.take_seat(context.tx, context.actor, table)
    if not await context.is_reachable():
        chat.contact(context.user.id).play_in_group()
    if earlier.user and (contact := chat.contact(earlier.user)).reachable:
        news = Voice(contact.language)("why-seat-taken", bot=f"@{context.bot}")
        context.tx.post(Reply(chat=earlier.user, screen=replies.line(news)))
    view = table.view(earlier.seat)
    welcome = context.say("done-took-seat", points=view.scores[view.seat])
    return Answer("\n".join([welcome, your_cards(context.say, view)]), alert=True)


async def on_back(context: Context, room: Room, _: ComeBack) -> Answer:
    await games.come_back(context.tx, context.actor, room)
    context.tx.chat_state(room).note_where(context.user.id, context.on_page)
    return Answer(context.say("done-back"))


async def _warn_if_busy(context: Context, lobby: Room) -> Answer | None:
    """Only somebody who answers a roll call can have a seat in a lobby and in a like game."""
    if lobby.is_for_later or not lobby.holds_seat(context.user.id):
        return None
    alike = await rooms.own_alike(context.tx, context.actor, context.tx.place(lobby), lobby.options)
    is_busy = any(other.is_dealt for other in alike)
    return Answer(context.say("done-joined-busy"), alert=True) if is_busy else None


async def _enter(context: Context, championship: Championship, in_group: bool) -> Answer:
    """Join a running championship. Somebody with no private chat plays in the group."""
    await championships.enter(context.tx, context.actor, championship)
    if in_group or not await context.is_reachable():
        context.tx.chat_state(championship).contact(context.user.id).play_in_group()
    return Answer(context.say("championship-entered"), alert=True)


async def _seat_on_page(context: Context, room: Room) -> Answer:
    """A page shows the cards itself, so it needs no private chat."""
    lobby = await lobbies.join(context.tx, context.actor, room)
    chat = context.tx.chat_state(lobby)
    if not await context.is_reachable():
        contact = chat.contact(context.user.id)
        contact.reachable, contact.group_only = False, chat.place is not None
    return Answer()


def _choose_chat(context: Context, lobby: Room, in_group: bool, is_reachable: bool) -> Answer:
    contact = context.tx.chat_state(lobby).contact(context.user.id)
    if not is_reachable:
        return Answer(url=link(context.bot, Link.JOIN, lobby.id))
    if in_group:
        contact.play_in_group()
        return Answer(
            context.say("done-joined-here", button=context.say_to_chat("button-my-cards"))
        )
    contact.play_in_private()
    return Answer(context.say("done-joined"))


def _started(context: Context, room: Room) -> Answer:
    contact = context.tx.chat_state(room).contact(context.user.id)
    in_private = room.seat_of(context.user.id) and contact.reachable
    in_group = context.tx.place(room) and not in_private
    return Answer(context.say("done-started-here" if in_group else "done-started"))
