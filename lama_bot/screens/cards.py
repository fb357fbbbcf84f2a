"""Cards and points as text."""

from collections import Counter
from collections.abc import Sequence

from engine import Card, Move, View, worth
from engine.game import BLACK_TOKEN
from lama_bot.locales import Voice

MOST_LAID_OUT = 10
_FACES = {card: "🦙" if card is Card.LAMA else f"{card.value}\ufe0f\u20e3" for card in Card}


def face(card: Card) -> str:
    return _FACES[card]


def faces(cards: Sequence[Card], between: str = " ") -> str:
    """Show a long hand as counts of each card: it can reach 49 cards, and must fit a pop-up."""
    if len(cards) <= MOST_LAID_OUT:
        return between.join([_FACES[card] for card in cards])
    return " ".join(_FACES[card] + f"×{n}" * (n > 1) for card, n in Counter(cards).items())


def tokens(score: int) -> str:
    black, white = divmod(score, BLACK_TOKEN)
    return "\xa0".join(f"{token}{n}" for token, n in (("⚫", black), ("⚪", white)) if n)


def your_cards(say: Voice, view: View) -> str:
    return say("your-cards", cards=faces(view.hand))


def holding(say: Voice, view: View) -> list[str]:
    """Two lines: the player's cards, and the points that they would cost."""
    points = [str(card.points) for card in sorted(set(view.hand))]
    sum_ = " + ".join(points) + " = " if len(points) > 1 else ""
    return [your_cards(say, view), say("worth", sum=sum_, points=worth(view.hand))]


def last_own_move(view: View) -> tuple[Move | None, Card | None]:
    """This seat's latest move of the round, and the card that it drew."""
    for moved in reversed(view.moves):
        if moved.seat == view.seat:
            return moved.move, moved.drawn
    return None, None
