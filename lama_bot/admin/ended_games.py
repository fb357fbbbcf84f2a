"""Tells the players of the games that a restore ends, by the chat or by `lama-bot import`."""

from collections.abc import Iterator

from lama_bot.chats.messages import Reply, Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.plain import plain
from lama_bot.service import restores
from lama_bot.store import keys
from lama_bot.store.admin.draft import Draft
from lama_bot.store.admin.replaced import Replaced


async def amend_and_tell(draft: Draft, present: Replaced) -> None:
    """The replies are saved in one step with the backup, and wait there if no bot is running."""
    await restores.amend(draft, present)
    notices: dict[tuple[int, int | None], Reply] = {}  # One for each chat and topic.
    async for document, shown in present.rooms():
        if document.room.is_open and keys.of_room(document.id) not in draft:
            draft.replies += _edits(document, shown)
            notices |= {(reply.chat, reply.topic): reply for reply in _notices(document)}
    draft.replies += notices.values()


def _edits(document: RoomDocument, shown: Shown) -> Iterator[Reply]:
    """Replace each hand, board and lobby with one line, so that none looks playable."""
    for posted in shown.messages.values():
        say = _voice(document, posted.chat)
        reply = _reply(document, posted.chat, say("restore-ended-message"))
        reply.replaces = posted.id
        yield reply


def _notices(document: RoomDocument) -> Iterator[Reply]:
    """New messages, since an edit makes no sound."""
    state = document.chat
    chats = [state.place.chat] if state.place and state.shown_in_group else []
    chats += (
        seat.user
        for seat in document.room.players
        if seat.user and state.contact(seat.user).reachable
    )
    for chat in chats:
        say = _voice(document, chat)
        yield _reply(document, chat, say("restore-ended-game"))


def _reply(document: RoomDocument, chat: int, text: str) -> Reply:
    state, line = document.chat, replies.line(text)
    if state.contact(chat).words_only:
        line = plain(_voice(document, chat), line)
    topic = state.place.topic if state.place and chat < 0 else state.thread_of(chat)
    return Reply(chat=chat, topic=topic, screen=line, is_bulk=True)


def _voice(document: RoomDocument, chat: int) -> Voice:
    """A person's own language, and the room's in a group."""
    return Voice(document.chat.contact(chat).language or document.room.options.language)
