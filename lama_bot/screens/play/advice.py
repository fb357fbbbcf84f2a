"""Help in a solo game: the rule that matters now, and hints."""

from collections import Counter

import engine
from engine import Card, Move, View, worth
from engine.cards import DECK
from lama_bot.chats.messages import ANSWER_UNITS
from lama_bot.locales import Voice
from lama_bot.screens.cards import face, last_own_move
from lama_bot.screens.history.review import percent
from lama_bot.tables.history.review import best_of
from lama_bot.tables.options import ONE_ROUND


def tip(say: Voice, view: View) -> str:
    """The rule that a beginner needs at this moment. Later rounds leave out the basics."""
    rule = _rule_on_turn(view) if view.legal else None
    return say(f"tip-{rule}") if rule else ""


def score_tip(say: Voice, limit: int) -> str:
    ending = "" if limit == ONE_ROUND else say("tip-limit", limit=limit)
    return f"{say('tip-score')} {ending}".strip()


def hint(say: Voice, view: View, chances: dict[Move, float]) -> str:
    """The best move, a fact that explains it (if it fits), and each move's winning chance."""
    move = best_of(chances)
    advice = say("hint-play", card=face(move.card)) if move.card else say(f"hint-{move}")
    listed = (f"{_label(say, each)}\xa0{percent(say, chance)}" for each, chance in chances.items())
    odds = say("hint-chances", chances=" · ".join(listed))
    why_not = "" if move.card else why_not_play(say, view, move)
    # A pop-up is short. The reason not to play a card that fits is left out last.
    wordings = [
        f"{advice} {why_not} {fact(say, view, move)}\n{odds}",
        f"{advice} {why_not}\n{odds}",
        f"{advice} {why_not}",
    ]
    fitting = (text for text in wordings if len(text.encode("utf-16-le")) <= 2 * ANSWER_UNITS)
    return next(fitting).replace("  ", " ").replace(" \n", "\n")


def why_not_play(say: Voice, view: View, best: Move) -> str:
    """A fact that speaks against the best card that fits. Empty if none fits."""
    fitting = [move.card for move in view.legal if move.card]
    if not fitting:
        return ""
    if len(view.hand) == 1:
        return say("fact-ends-round")
    single = [card for card in fitting if view.hand.count(card) == 1]
    if not single:
        return say("fact-saves-nothing", card=face(fitting[0]))
    card = max(single, key=lambda card: card.points)
    if best is Move.DRAW:
        return say("fact-keep-for-later", card=face(card), points=card.points)
    return say("fact-fold-sooner", card=face(card), points=card.points)


def fact(say: Voice, view: View, move: Move) -> str:
    if card := move.card:
        if len(view.hand) == 1:
            return say("fact-last-card")
        if view.hand.count(card) == 1:
            return say("fact-sheds", points=card.points)
        return say("fact-keeps", card=face(card), count=view.hand.count(card) - 1)
    unseen = Counter(DECK) - Counter(view.hand) - Counter(view.discards)
    harmless, total = sum(unseen[card] for card in set(view.hand)), unseen.total()
    if move is Move.DRAW:
        return say("fact-harmless", count=harmless, unseen=total)
    if view.can_draw:
        return say("fact-harmful", points=worth(view.hand), count=total - harmless, unseen=total)
    return say("fact-no-draw", points=worth(view.hand))


def _rule_on_turn(view: View) -> str | None:
    move, _ = last_own_move(view)
    fits = any(legal.card for legal in view.legal)
    if not view.sheets and not move:  # The first move may be a fold, so this has every rule.
        return "goal"
    if not view.can_draw:
        return "no-draw" if not fits or _best_is_a_card(view) else None
    if not fits:
        return "stuck"
    if len(view.hand) == 1:
        return "last-card" if _best_is_a_card(view) else None
    if view.top >= Card.SIX:
        return "wrap"
    if view.sheets:
        return None
    if move is Move.DRAW:
        return "drew"
    has_a_pair = len(set(view.hand)) < len(view.hand)
    return "once" if has_a_pair else "may-draw"


def _best_is_a_card(view: View) -> bool:
    """Whether the best move is a card. Tips check this, since going out can lose the game."""
    return best_of(engine.chances(view)).card is not None


def _label(say: Voice, move: Move) -> str:
    if move.card:
        return face(move.card)
    return say("review-draw" if move is Move.DRAW else "review-fold")
