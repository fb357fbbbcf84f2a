"""Recognises the commonest save: a move within a round. Little is drawn again after it."""

from collections.abc import Hashable
from typing import Any

from lama_bot.chats.state import RoomDocument
from lama_bot.tables.model import Model
from lama_bot.tables.play.table import Table

# The fields that such a move changes. All others must be equal, even those that are added later.
OF_A_TABLE = dict.fromkeys(("game", "log", "turn", "since"))
OF_A_CHAT = dict.fromkeys(("contacts", "turn", "answers"))
OF_A_CONTACT = dict.fromkeys(("moved_at", "touched_at", "last_update", "newcomer"))


class Setup:
    """Versions of a table share one if they are known to differ only by moves."""

    __slots__ = ("drawn",)

    def __init__(self) -> None:
        self.drawn: dict[Hashable, Any] = {}  # See `table_view.kept_between_moves`.


def differ_only_by_moves(before: RoomDocument, after: RoomDocument) -> bool:
    old, new = before.room, after.room
    if not (isinstance(old, Table) and isinstance(new, Table)):
        return False
    contacts = after.chat.contacts
    return (
        new.is_in_a_round
        and old.game.round == new.game.round
        and _are_equal(old, new, but=OF_A_TABLE)
        and _are_equal(before.chat, after.chat, but=OF_A_CHAT)
        and before.chat.contacts.keys() == contacts.keys()
        and all(
            _are_equal(contact, contacts[user], but=OF_A_CONTACT)
            for user, contact in before.chat.contacts.items()
        )
    )


def _are_equal(one: Model, other: Model, but: dict[str, None]) -> bool:
    return vars(one) | but == vars(other) | but
