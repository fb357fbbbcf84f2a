"""Where a lobby or a table is shown to everybody."""

from lama_bot.tables.model import Model

MAX_TABLES = 4
MAX_LOBBIES = 2  # The second only beside a slow game's.


class Place(Model):
    """A group, or one of its topics. A game that is played in private chats alone has none."""

    chat: int
    topic: int | None = None
    title: str = ""
    muted: bool = False  # It does not let the bot write.

    def move_to(self, chat: int) -> None:
        """The group has become a supergroup."""
        self.chat = chat
        self.muted = False
