"""Hints, tips, reviews and `hard` agree, and a beginner learns each rule in time."""

import re
from random import Random

import engine
from engine import Level, Rules
from lama_bot.chats.messages import ANSWER_UNITS
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens.history.review import review as review_screen
from lama_bot.screens.play import advice
from lama_bot.tables.deal import tables_of_lobby
from lama_bot.tables.history import review
from lama_bot.tables.history.record import record_of
from lama_bot.tables.play import turns
from lama_bot.tables.room import Phase
from tests.screens.positions import NAMES, Position, dealt, hand_of, waiting

LESSONS = (
    "top card's number or the next",
    "(6, 🦙, 1)",
    "ends your turn",
    "the last one in cannot",
    "sit out the round",
    "once",
    "🦙 costs 10",
    "Fewest points wins",
)


def played_by(level, seed, seats, **options):
    table, player = dealt(NAMES[:seats], seed=str(seed), **options), engine.computer(level)
    while table.is_open:
        if table.phase is Phase.BREAK:
            turns.begin_turn(table, 0)
        seat = table.game.turn
        turns.move(table, seat + 1, table.turn, player.choose(table.view(seat), Random(0)), 0)
    return table


def test_a_review_of_hards_games_finds_no_mistake_and_the_hint_is_its_move(size):
    for seed in range(size(full=200, short=30)):
        options = {"rules": list(Rules)[seed % 3], "limit": (40, 20, 20, 1)[seed % 4]}
        table = played_by(Level.HARD, seed, 2 + seed % 5, **options)

        found = review.of(record_of(table, None), user=1)

        assert found.mistakes == []
        assert [one.made for one in found.decisions] == [one.best for one in found.decisions]


def test_400_first_games_teach_each_rule_before_it_costs_anything():
    for seed in range(400):
        rng, lobby = Random(seed), waiting(["Ana"], solo=True, clock=0, limit=(40, 20, 1)[seed % 3])
        for _ in range(1 + seed % 5):
            lobby.add_computer(0)
        [table] = tables_of_lobby(lobby, lambda _, seed=seed: str(seed), 0, solo=True)
        table = Position(**dict(table) | {"tutored": True}, chat=lobby.chat)
        turns.begin_turn(table, 0)

        first_turn = hand_of(table, 0).html
        assert [lesson for lesson in LESSONS if lesson not in first_turn] == []
        while table.phase is Phase.PLAYING:
            turns.move(table, 1, table.turn, rng.choice(table.view(0).legal), 0)
        assert "⚫ is 10 and ⚪ is 1" in hand_of(table, 0).html


def test_a_hint_not_to_play_a_card_that_fits_says_why():
    records = [record_of(played_by(Level.HARD, seed, 2), None) for seed in range(6)]
    steps = [step for record in records for round in record.rounds for step in round.steps]
    explained = 0
    for step in (step for step in steps if not step.moved.move.card):
        view = engine.view(step.before, step.moved.seat)
        if not any(move.card for move in view.legal):
            continue
        chances = engine.chances(view)
        for say in map(Voice, LANGUAGES):
            hint = advice.hint(say, view, chances)
            why = advice.why_not_play(say, view, step.moved.move)
            assert why
            assert why in hint
            assert len(hint.encode("utf-16-le")) <= 2 * ANSWER_UNITS
        explained += 1
    assert explained > 5


def test_a_review_counts_cards_in_words_and_its_chart_ends_at_the_result():
    table = played_by(Level.EASY, 1, 3)
    reviews = [review.of(record_of(table, None), user) for user in (1, 2, 3)]

    assert [one.curve.made[-1] for one in reviews] == [
        100 * (seat in table.game.winners) for seat in range(3)
    ]
    assert re.search(
        r"rival hand: \d+ cards?", "".join(review_screen(Voice("en"), one).html for one in reviews)
    )
