"""A tap brings the message as its reader saw it, the only way to learn that it is wrong."""

import re
from html import unescape

from lama_bot.chats.messages import Shown
from lama_bot.chats.screen import Screen
from lama_bot.chats.state import RoomDocument
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Tap
from lama_bot.screens import actions
from lama_bot.screens.actions import AboutTable, ChooseOnPage, Play, ShowPage
from lama_bot.store.wake_ups import StaleMessage
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Room
from lama_bot.workers.delivery.layout import layout

_TAG = re.compile(r"<[^>]*>")


def check(context: Context, tap: Tap, document: RoomDocument) -> None:
    """Tell the workers if the tapped message is not as it should be."""
    room = document.room
    if _is_for_this_turn(tap, room):
        return  # Nearly all are, and drawing their screens to compare would double their cost.
    if isinstance(tap.action, ShowPage | ChooseOnPage) and _is_solo(room):
        return  # Its options are a reply, and none of the table's messages.
    offered = [actions.read(data) for data in tap.buttons]
    own = [one for one in offered if isinstance(one, AboutTable) and one.table == room.id]
    if not tap.message or (offered and not own):
        return
    wanted = filter(None, layout(document, Shown(), context.bot).values())
    if not any(one.chat == context.chat and _looks_like(one.screen, tap) for one in wanted):
        offers_moves = any(isinstance(one, Play) for one in own)
        context.tx.stale_messages[room.id] = StaleMessage(context.chat, tap.message, offers_moves)


def _is_for_this_turn(tap: Tap, table: Room) -> bool:
    """The turn that ends a round keeps its number until the next begins."""
    if not (isinstance(table, Table) and table.waits_on_a_person):
        return False
    return isinstance(tap.action, Play) and tap.action.turn == table.turn


def _is_solo(room: Room) -> bool:
    return isinstance(room, Table) and room.solo


def _looks_like(screen: Screen, tap: Tap) -> bool:
    buttons = tuple(b.callback_data for row in screen.keyboard for b in row if b.callback_data)
    text = unescape(_TAG.sub("", screen.html))
    return buttons == tap.buttons and text.split() == tap.text.split()
