"""What only the card table asks for: to be shown something."""

from lama_bot.offers.actions import AboutTable, Action, InRoom


class ShowRoom(InRoom, code="room"):
    is_exact: bool  # Otherwise a player is led to their own table in the same place.


class ShowGames(AboutTable, code="games"):
    """A person's games. `table` is the room that they come from, or empty."""


class ShowReplay(AboutTable, code="replay"):
    holder: int = 0  # Whose game it is, for a link that was shared.
    key: str = ""  # Proves that this holder shared it. Empty for one's own game.


class CheckPage(Action, code="check"):
    """`doctor --live` has asked the host to open the page."""

    token: str
