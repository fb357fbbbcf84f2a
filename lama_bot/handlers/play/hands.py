"""Sending somebody their cards again."""

from collections.abc import Sequence

from lama_bot.chats.messages import Answer, Screen
from lama_bot.handlers import old_links
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import seating
from lama_bot.handlers.play import finding
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import BackToGame, OwnGames, PlayTyped
from lama_bot.screens.game_names import Choice, awaited_for, which_game
from lama_bot.screens.play import words
from lama_bot.tables.people import NumberedList, TypedMove
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_hand(context: Context, _: Text) -> None:
    """Resend the person's hands for this group's tables. In private, several games are listed."""
    own = await finding.own(context, left_too=True)
    if not own:
        raise await finding.none_found(context)
    if context.in_private and len(own) > 1:
        await context.reply(await list_games(context, own))
        return
    await resend(context, own)
    if not await context.is_reachable():
        raise Refusal(Why.NO_HAND_YET)


async def on_more_games(context: Context, tap: OwnGames) -> Answer:
    if not (own := await finding.own(context, left_too=True)):
        raise Refusal(Why.NO_TABLE)
    listed = (await context.person()).numbered_list
    typed = listed.typed if listed else None
    shown = await context.tx.rooms(listed.games) if listed and typed else own
    await context.replace_tapped(await list_games(context, shown, part=tap.part, typed=typed))
    return Answer()


async def list_games(
    context: Context,
    rooms: Sequence[Room],
    note: str = "",
    part: int = 0,
    typed: TypedMove | None = None,
) -> Screen:
    """The games that wait on the person come first. `typed` is made in the one that they choose."""
    say, user = context.say, context.user.id
    rooms = sorted(rooms, key=lambda room: not (room.waits_on(user) or room.invitation_of(user)))
    how_to_answer = say("which-game-typed") if context.words_only else ""
    if context.words_only:
        listed = NumberedList(games=[room.id for room in rooms], at=context.tx.now, typed=typed)
        (await context.person()).numbered_list = listed
    if typed:
        how_to_answer = say("which-game-for-move", move=words.typed_move(say, typed.move))
    games = [
        Choice(
            PlayTyped(room.id, typed.message) if typed else BackToGame(room.id),
            context.game_name(room),
            awaited_for(say, room, user),
        )
        for room in rooms
    ]
    return which_game(say, games, note, how_to_answer, part)


async def on_hand_link(context: Context, text: Text) -> None:
    if room := await old_links.room_or_reply(context, text.link_subject):
        await resend_one(context, room)


async def on_back_to_game(context: Context, room: Room, _: BackToGame) -> Answer:
    await resend_one(context, room)
    return Answer(context.say("done-back-to-game"))


async def resend(context: Context, rooms: list[Room]) -> None:
    """Resend each room's hand. A refusal would undo them all, so raise only if all refuse."""
    refusals = []
    for room in rooms:
        try:
            await resend_one(context, room)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and len(refusals) == len(rooms):
        raise refusals[0]


async def resend_one(context: Context, room: Room) -> None:
    user, chat = context.user.id, context.tx.chat_state(room)
    room.require_open()
    await context.find_language(room)
    if room.takes_part(user) and not room.seat_of(user):  # They were on their way to a lobby.
        await seating.join(context, room)
        return
    if table := room.table_of(user):
        await resend_one(context, await context.tx.room(table))
        return
    if not room.invitation_of(user):
        room.require_seat(user)
    chat.resend_hand(user, context.tx.now)
    chat.contact(user).touched_at = context.tx.now
    if context.in_private:
        chat.contact(user).thread = context.origin.topic or 0


async def return_to(context: Context, room: Room) -> Answer:
    """Lead somebody to a room that they are in, in place of opening another."""
    context.next_page.room = room.id
    if not context.on_page:
        await resend_one(context, room)
    return Answer(context.say("done-shown-again"))
