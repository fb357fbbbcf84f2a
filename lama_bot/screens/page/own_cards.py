"""A player's cards on the page, with Draw and Fold. A move that is not legal says why."""

from collections import Counter
from functools import cache, lru_cache

from engine import Card, Move, View
from engine.cards import worth
from lama_bot.chats.table_view import TableView
from lama_bot.locales import Voice
from lama_bot.offers.actions import Play
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json
from lama_bot.screens.plain import card_name
from lama_bot.screens.play import hand

HANDS_CACHED = 2048  # Off turn, a hand is drawn the same after each of the others' moves.


def own_cards(say: Voice, table: TableView, view: View) -> Json:
    own = _off_turn(say.language, view.hand, view.folded[view.seat])
    if hand.may_move(table, view):
        own = own | _on_turn(say, table, view, own)
    return own | {"drawn": hand.drawn_card(table, view)}


@lru_cache(maxsize=HANDS_CACHED)
def _off_turn(language: str, cards: tuple[Card, ...], has_folded: bool) -> Json:
    """The result is shared, and must not be changed."""
    say, cost = Voice(language), worth(cards)
    why = say("why-folded") if has_folded else say("why-not-your-turn")

    def stack(card: Card, count: int) -> Json:
        label = say("page-play", card=card_name(say, card)) + f" (×{count})" * (count > 1)
        return {"card": card, "count": count, "label": label, "why": why}

    return {
        "hand": [stack(card, count) for card, count in sorted(Counter(cards).items())],
        "draw": {"label": say("button-draw"), "why": why},
        "fold": {"label": say("page-fold", points=cost), "why": why},
        "foldQuestion": say("page-fold-question", points=cost),
    }


def _on_turn(say: Voice, table: TableView, view: View, off_turn: Json) -> Json:
    def control(move: Move, label: str, why_not: str) -> Json:
        if move in view.legal:
            return parts.tap(label, Play(table.id, table.turn, move))
        return {"label": label, "why": why_not}

    def stack(held: Json) -> Json:
        card: Card = held["card"]
        unfit = _does_not_fit(say.language, card, view.top)
        return {
            "card": held["card"],
            "count": held["count"],
            **control(card.move, held["label"], unfit),
        }

    no_draw = say("last-one-in" if view.pile_size else "pile-empty")
    if view.legal[0].card:  # The cards come first.
        status = _your_turn(say.language, view.top)
    else:
        status = say("page-draw-or-fold" if view.can_draw else "page-only-fold")
    return {
        "hand": [stack(held) for held in off_turn["hand"]],
        "draw": control(Move.DRAW, off_turn["draw"]["label"], no_draw),
        "fold": control(Move.FOLD, off_turn["fold"]["label"], ""),
        "status": status,
    }


@cache
def _your_turn(language: str, top: Card) -> str:
    say = Voice(language)
    return say("page-your-turn", **_what_fits(say, top))


@cache
def _does_not_fit(language: str, card: Card, top: Card) -> str:
    say = Voice(language)
    return say("page-does-not-fit", card=card_name(say, card), **_what_fits(say, top))


def _what_fits(say: Voice, top: Card) -> dict[str, str]:
    return {"top": card_name(say, top), "next": card_name(say, top.next)}
