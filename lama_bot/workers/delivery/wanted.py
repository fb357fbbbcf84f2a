"""A message that a room should have, and the names that its messages go by."""

from typing import Any, NamedTuple

from lama_bot.chats.messages import Screen, Shown
from lama_bot.chats.state import ChatState, Place
from lama_bot.screens.club.championship import Podium
from lama_bot.screens.play.scores import Races
from lama_bot.tables.history.review import Curve
from lama_bot.workers.delivery.waiting import Urgency

Chart = Races | Curve | Podium


class Wanted(NamedTuple):
    chat: int
    topic: int | None
    screen: Screen
    urgency: Urgency = Urgency.AWAITED
    resends: int | None = None  # The message is sent anew when this count changes. None: never.
    final: bool = False  # Once shown, it never changes again.
    chart: Chart | None = None  # Sent as a picture, with the screen as its caption.
    silent: bool = False  # It comes with no sound.
    quotes: int | None = None  # The id of the message that it replies to.
    waited: float = 0  # Seconds that a reply has already waited behind its chat's other replies.


# By the message's name. None leaves a message as it is; an unlisted message is deleted.
Layout = dict[str, Wanted | None]


def to_group(
    place: Place, screen: Screen, urgency: Urgency = Urgency.AWAITED, **how: Any
) -> Wanted:
    return Wanted(place.chat, place.topic, screen, urgency, quotes=place.anchor, **how)


def as_bulk_work(messages: Layout) -> Layout:
    return {name: one and one._replace(urgency=Urgency.BULK) for name, one in messages.items()}


def is_left_alone(chat: ChatState, shown: Shown, user: int) -> bool:
    """Whether this person's private message is neither sent nor edited, because of a page."""
    contact = chat.contact(user)
    is_too_late = contact.saw_the_end and hand_name(user) not in shown.messages
    return (chat.is_on_page(user) and not contact.called_for) or is_too_late


def hand_name(user: int | None) -> str:
    return f"hand:{user}"


def round_name(number: int) -> str:
    return f"round:{number}"
