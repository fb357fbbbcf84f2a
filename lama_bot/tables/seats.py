"""Who sits in a lobby or at a table."""

from enum import StrEnum

from lama_bot.tables.model import Model


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # A stand-in plays until they tap to come back.
    LEFT = "left"  # Likewise, but they chose to go.
    COMPUTER = "computer"


class Seat(Model):
    user: int | None = None  # None for a computer, and for somebody who had their data erased.
    name: str
    language: str = ""
    presence: Presence = Presence.HERE
    newcomer: bool = False  # Until their first move, their hand explains the game.
    misses: int = 0  # Turns in a row that ran out.
    in_group: bool = False  # Their last move came from the group's table.
    reachable: bool = True  # Their hand goes to their private chat.
    group_only: bool = False  # They chose to play with no private chat.
    words_only: bool = False  # For a screen reader: each turn is one new message, never edited.
    twin: int = 1  # Tells them from others of that name in their group.
    tag: str = ""  # Telegram's word for their language, when it last gave one.
    took_over: bool = False  # They sat down in mid-game.
    sat_down_at: int = 0  # How many moves the game had by then.
    gets_result: bool = False  # In private.
    moved_at: float = 0  # With `last_update`, tells a new tap from an echo of their last move.
    last_update: int = 0
    last_typed: int = 0  # The id of the message that was their last typed move.
    left_group: bool = False  # After the game, so that no rematch invites them.

    @property
    def is_playing(self) -> bool:
        """Whether a person holds this seat, even one who is away for now."""
        return self.presence in (Presence.HERE, Presence.AWAY)

    def play_in_group(self) -> None:
        self.group_only = True
        self.reachable = False

    def play_in_private(self) -> None:
        self.group_only = False
        self.reachable = True


class Guest(Seat):
    """The seat that a person would take."""

    user: int
