"""What the card table points out in a first game: one short sentence, beside what it is about.

They state rules and never give advice, since they are also shown against people and in the daily
deal.
"""

from engine import Card, View
from lama_bot.locales import Voice

# By the message `point-<name>`: what it points at.
POINTS_AT = {
    "play": "hand",
    "goal": "hand",
    "cost": "hand",
    "draw": "pile",
    "wrap": "top",
    "may-fold": "fold",
    "must-fold": "fold",
}
BY_MOVES_MADE = ("play", "goal", "cost", "may-fold")  # In the first round, when a card fits.
ROUNDS_TAUGHT = 2


def pointer(say: Voice, view: View, may_move: bool) -> dict[str, str]:
    name = _name(view, may_move) if len(view.sheets) < ROUNDS_TAUGHT else None
    return {"tip": say(f"point-{name}"), "tipAt": POINTS_AT[name]} if name else {}


def _name(view: View, may_move: bool) -> str | None:
    made = sum(moved.seat == view.seat for moved in view.moves)
    if not may_move:
        return None if view.sheets or made else "goal"
    if not any(move.card for move in view.legal):
        return "must-fold" if not view.can_draw else "may-fold" if made % 2 else "draw"
    if view.top >= Card.SIX and (made or view.sheets):
        return "wrap"
    return BY_MOVES_MADE[made] if made < len(BY_MOVES_MADE) and not view.sheets else None
