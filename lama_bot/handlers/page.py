"""What a page may ask to see: a room, a person's games, or a replay. And the links to a page."""

import hmac
import re

from lama_bot.chats.messages import Answer
from lama_bot.chats.table_view import TableView
from lama_bot.handlers import records
from lama_bot.handlers.alone import solo
from lama_bot.handlers.context import Context, NextPage
from lama_bot.handlers.updates import Text
from lama_bot.offers.page_actions import (
    CheckPage,
    FollowCall,
    ShowGames,
    ShowReplay,
    ShowRoom,
    ShowScores,
)
from lama_bot.outside import off_the_loop
from lama_bot.screens import replies
from lama_bot.screens.buttons import Link
from lama_bot.screens.game_names import awaited_for
from lama_bot.screens.page import games, replay
from lama_bot.screens.page.games import Listed
from lama_bot.screens.page.score_pad import score_pad
from lama_bot.service import kept_games, rooms
from lama_bot.store import keys
from lama_bot.tables.history.replay import seen_by
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.table import Table, tables_among
from lama_bot.tables.records.leaderboards import Span
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room

KEY_DIGITS = 20
LAST_GAMES = 5


async def on_page_link(context: Context, text: Text) -> None:
    """Only a private chat can have the button that opens a page."""
    kind, links = Link(text.argument.partition("_")[0]), context.runtime.links
    is_valid = re.fullmatch(r"[\w-]{1,60}", text.link_subject, re.ASCII)
    if not (is_valid and (button := links.private_button(context.say, text.link_subject, kind))):
        raise Refusal(Why.NO_CARD_TABLE)
    await context.reply(replies.card_table_offer(context.say, button))


async def on_show_room(context: Context, room: Room, request: ShowRoom) -> Answer:
    tx, user = context.tx, context.user.id
    if not request.is_exact and (table := room.table_of(user)):
        room = await tx.room(table)
    elif not (request.is_exact or room.seat_of(user)):
        room = await _own_table_beside(context, room) or room
    asker = await rooms.require_right_to_watch(tx, context.actor, room)
    tx.chat_state(room).note_where(user, on_page=True)
    if room.is_open:
        room.note_aware(user)
    context.next_page = NextPage(room.id, room.is_dealt and not room.seat_of(user), asker.is_admin)
    return Answer()


async def on_raised(context: Context, request: FollowCall) -> Answer:
    """A button can raise an open page in place of opening its own room. Lead to the likely one."""
    tx, user = context.tx, context.user.id
    own = await _own_rooms(context)
    was_at = next((room for room in own if room.id == request.table), None)
    is_quick = isinstance(was_at, Table) and not was_at.options.is_slow
    called_at = {room.id: tx.chat_state(room).contact(user).shown_at for room in own}
    latest = max(own, key=lambda room: called_at[room.id], default=None)
    if latest and called_at[latest.id] > tx.now - request.hidden_for and not is_quick:
        return await on_show_room(context, latest, ShowRoom(latest.id, is_exact=False))
    return Answer()


async def on_show_scores(context: Context, room: Room, _: ShowScores) -> Answer:
    tx, user, evening = context.tx, context.user.id, None
    await rooms.require_right_to_watch(tx, context.actor, room)
    if not isinstance(room, Table):
        raise Refusal(Why.NOT_DEALT)
    if (place := tx.place(room)) and records.has_records_to_show(context, room):
        evening = await records.leaderboard(context, place.chat, Span.EVENING, part=0)
    reader = room.index_of(user) if room.seat_of(user) else None
    context.next_page.scores = score_pad(
        context.say, TableView(room, tx.chat_state(room)), reader, evening
    )
    return Answer()


async def on_show_games(context: Context, request: ShowGames) -> Answer:
    tx, person = context.tx, await context.person()
    own = await _own_rooms(context)
    beside = [room for room in await _rooms_beside(context, request.table) if room not in own]
    chosen, opponents = await solo.chosen_for_next(context)
    streak, is_playing = person.daily_streak.on(tx.now), bool(await solo.running_game(context))
    context.next_page.content = games.games(
        context.say,
        games.Own(person.id, chosen.level, opponents, streak, is_playing),
        own=[_listed(context, room) for room in own],
        beside=[_listed(context, room) for room in beside],
        ended=await kept_games.latest(tx, person, LAST_GAMES),
        now=tx.now,
        came_from=request.table,
    )
    return Answer()


async def on_show_replay(context: Context, request: ShowReplay) -> Answer:
    tx, id, user = context.tx, request.table, context.user.id
    if request.key:
        if not hmac.compare_digest(
            request.key.encode(), _key(context, id, request.holder).encode()
        ):
            raise Refusal(Why.NOT_YOUR_GAME)
        user = await kept_games.holder_of(tx, id, request.holder)
    if user in context.admin.access_list.access.banned:
        raise Refusal(Why.NOT_KEPT)
    record = await kept_games.record_for(tx, user, id)
    if not record.is_over:
        raise Refusal(Why.STILL_PLAYING)
    if record.is_secret:
        raise Refusal(Why.DAILY_IS_SECRET)
    seen = await off_the_loop(lambda: seen_by(record, user))
    if not seen.rounds:
        raise Refusal(Why.NO_MOVES_TO_SHOW)
    shared = f"{id}_{seen.player}_{_key(context, id, seen.player)}"
    is_own, links = user == context.user.id, context.runtime.links
    content = await off_the_loop(lambda: replay.replay(context.say, seen, links, shared, is_own))
    context.next_page.content = content
    if is_own and (game := await tx.kept_game(id)):
        content["buttons"] += games.rematch(context.say, game)
    return Answer()


async def on_check(context: Context, request: CheckPage) -> Answer:
    await context.runtime.store.publish(keys.PAGE_CHECK, request.token)
    context.next_page.content = games.notice(context.say, context.say("card-table-works"))
    return Answer()


async def _own_rooms(context: Context) -> list[Room]:
    """Where the person plays, or is invited."""
    listed = await context.tx.rooms((await context.person()).tables)
    return [room for room in listed if room.may_leave(context.user.id)]


async def _own_table_beside(context: Context, room: Room) -> Room | None:
    """A large lobby is dealt into several tables, and its link leads to the first."""
    if not room.is_dealt or room.is_a_championship or not (place := context.tx.place(room)):
        return None
    own = await rooms.own_alike(context.tx, context.actor, place, room.options)
    return next(iter(tables_among(own)), None)


async def _rooms_beside(context: Context, id: str) -> list[Room]:
    """The open rooms of this room's group, if the person may watch them."""
    room = await context.tx.find(id) if id else None
    if not room or not (place := context.tx.place(room)):
        return []
    group = await context.tx.group(place.chat)
    listed = [other for other in await context.tx.rooms(group.open) if other.is_open]
    try:
        for other in listed:
            await rooms.require_right_to_watch(context.tx, context.actor, other)
    except Refusal:
        return []
    return listed


def _listed(context: Context, room: Room) -> Listed:
    shown = PublicTable(room) if isinstance(room, Table) else None
    invitation = "" if shown else awaited_for(context.say, room, context.user.id)
    return Listed(room.id, context.tx.place(room), room.seats, shown, room.naming, invitation)


def _key(context: Context, id: str, holder: int) -> str:
    """Signs a link to a replay, since a table's id is no secret."""
    subject = f"replay {id} {holder}".encode()
    return hmac.new(context.runtime.bot.token.encode(), subject, "sha256").hexdigest()[:KEY_DIGITS]
