"""What a screen may know of a table, with how its people are reached and what they are offered."""

from functools import partial

from lama_bot.chats.state import ChatState
from lama_bot.offers.surfaces import Surface, offers_on, offers_to_a_group
from lama_bot.tables.clock import IDLE_GAME
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.table import Table
from lama_bot.tables.scene import Scene


class TableView(PublicTable):
    def __init__(self, table: Table, chat: ChatState) -> None:
        super().__init__(table)
        scene = Scene(table, has_group=chat.place is not None)
        self.offers_in_private = partial(offers_on, Surface.PRIVATE, scene)  # Takes an `Asker`.
        self.offers_in_group = partial(offers_to_a_group, scene)
        self.place = chat.place
        self.has_keypad = chat.is_played_in_group(table)
        self.contacts = [chat.contact(seat.user) for seat in table.seats]  # By seat.
        self.warned = chat.turn.warned_at is not None
        # The earliest end of this turn. Its clock starts later, once the turn is shown.
        allowed = chat.time_allowed(table) or (IDLE_GAME if self.warned else 0)
        self.time_allowed = allowed
        self.deadline = table.since + allowed if allowed and table.waits_on_a_person else None
