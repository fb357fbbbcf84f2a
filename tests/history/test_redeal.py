"""Change every card that a player never saw: their journal and their review stay the same."""

from collections import Counter
from random import Random

import pytest

import engine
from engine import Rules, cards
from engine.game import HAND_SIZE
from lama_bot.locales import Voice
from lama_bot.screens.history.journal import part_of_journal
from lama_bot.screens.history.review import review as review_screen
from lama_bot.tables.history import journal, review
from tests.history.records import game_record, played

SAY = Voice("en")


def redealt_decks(game, viewer, rng):
    """By round. The others draw in another order, and hold other cards until a sheet shows them."""
    decks, seats = {}, len(game.hands)
    for round in game_record(game).rounds:
        deck = list(cards.shuffled(game.seed, round.deal.round))
        dealt = seats * HAND_SIZE
        places = {seat: list(range(seat, dealt, seats)) for seat in range(seats)}
        pile = list(range(dealt + 1, len(deck)))
        for step in round.steps:
            seat, move, drawn = step.moved
            if drawn:
                places[seat].append(pile.pop(0))
            elif move.card:  # It was seen, so it stays where it is.
                places[seat].remove(next(p for p in places[seat] if deck[p] == move.card))
        held = [kept for seat, kept in places.items() if seat != viewer]
        is_last = round.deal.round == game.round
        unseen_together = (
            [[*pile, *(p for kept in held for p in kept)]] if is_last else [pile, *held]
        )
        for unseen in unseen_together:
            values = [deck[place] for place in unseen]
            for place, value in zip(unseen, rng.sample(values, len(values)), strict=True):
                deck[place] = value
        assert Counter(deck) == Counter(cards.DECK)
        decks[round.deal.round] = tuple(deck)
    return decks


def shown(game, viewer):
    """The review is of the game as if it were stopped now, when no last hand is laid open."""
    record, judged = (
        journal.read_by(game_record(game), viewer + 1),
        review.of(game_record(game), viewer + 1),
    )
    pages = [part_of_journal(SAY, record, page) for page in range(3)]
    return pages, review_screen(SAY, judged), judged.curve


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_journal_and_a_review_tell_nothing_of_hidden_cards(monkeypatch, seats, rules):
    history = played(seats, 1, "normal", rules).history
    last_draw = max(number for number, moved in enumerate(history) if moved.drawn)
    game = played(seats, 1, "normal", rules, moves=last_draw + 1)
    viewer, moves = (history[last_draw].seat + 1) % seats, [moved.move for moved in game.history]
    expected, others = shown(game, viewer), []

    for decks in [redealt_decks(game, viewer, Random(seed)) for seed in range(3)]:
        monkeypatch.setattr(engine.game, "shuffled", lambda _, round, decks=decks: decks[round])
        others.append(engine.replay(seats, game.seed, rules, moves))

        assert shown(others[-1], viewer) == expected
    assert any(other.history[-1].drawn != game.history[-1].drawn for other in others)
