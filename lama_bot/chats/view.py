"""A public table, with what its messages need from the chat state."""

from lama_bot.chats.state import ChatState
from lama_bot.tables.clock import IDLE_GAME
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.table import Table


class TableView(PublicTable):
    def __init__(self, table: Table, chat: ChatState) -> None:
        super().__init__(table)
        self.place = chat.place
        self.contacts = [chat.contact(seat.user) for seat in table.seats]  # By seat.
        self.warned = chat.turn.warned_at is not None
        # The earliest end of this turn. Its clock starts later, once the turn is shown.
        allowed = chat.time_allowed(table) or (IDLE_GAME if self.warned else 0)
        self.deadline = table.since + allowed if allowed and table.waits_on_a_person else None
