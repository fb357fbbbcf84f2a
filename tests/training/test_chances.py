"""The audit's figures count only if it prices and plays as the engine does."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.cards import choices, shuffled
from engine.players.network import Network
from training import checkpoints
from training.chances import __main__ as command
from training.chances import correction
from training.chances.audit import Audit, tenths
from training.chances.learner import COURSE
from training.simulator import RULES, Games


@pytest.mark.parametrize(
    ("seats", "limit", "rules"), [(2, 40, 1), (4, 20, 1), (6, 1, 2), (3, 20, 0)]
)
def test_the_audit_prices_and_ends_a_game_as_the_engine_does(seats, limit, rules):
    game, audit = engine.new_game(seats, "audit", RULES[rules], limit), Audit(seats, limit, 1)
    games = Games(np.array([seats]), np.array([rules]), np.array([game.turn]), limit)
    while not games.over()[0]:
        games.deal(np.array([shuffled(game.seed, game.round)]) - 1)
        while len(games.playing):
            view = engine.view(game, game.turn)
            expected = [engine.chances(view).get(move, -1) for move in choices(view.top)]
            assert audit.chances(games)[0].tolist() == pytest.approx(expected, abs=0.005)
            actions = audit.hard(games, games.playing, games.legal(games.playing))
            game, _ = engine.apply(game, game.turn, choices(view.top)[actions[0]])
            games.step(actions)
        games.score()
    assert tuple(np.flatnonzero(games.win_shares()[0])) == game.winners


def test_a_beginners_costly_moves_lose_about_what_is_claimed():
    cost, best = Audit(2, 1, seed=1).mistakes(2000)

    assert 2 / 3 < cost.real.mean() / cost.claimed.mean() < 3 / 2
    # One round at two seats is the worst case: docs/chances.md gives it as 7 points too low.
    assert -0.03 < best.real.mean() - best.claimed.mean() < 0.09


def test_a_short_run_writes_weights_that_the_bot_can_read(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "COURSE", replace(COURSE, games=24, warm_up=1, batch=64))
    monkeypatch.setattr(checkpoints, "CHECKPOINT_EVERY", 1)
    monkeypatch.setattr(correction, "GAMES", 24)
    monkeypatch.setattr(correction, "STEPS", 2)
    monkeypatch.setattr(correction, "WHOLE_GAMES", {1: 12})
    first, second, saved = (str(tmp_path / name) for name in ("first", "second", "checkpoint"))

    command.main(["train", "--iterations", "1", "--checkpoint", saved, "--output", first])
    command.main(["correct", saved, "--rounds", "1", "--output", second])

    assert len(Network(Path(first).read_text())([0.0] * COURSE.widths[0])) == 4
    assert len(Network(Path(second).read_text())([0.0] * correction.WIDTHS[0])) == 1


def test_moves_that_share_a_game_do_not_narrow_an_interval():
    games, wins = np.arange(100), np.arange(100) % 2.0

    once = tenths(games, np.full(100, 0.45), wins)[4]
    thrice = tenths(games.repeat(3), np.full(300, 0.45), wins.repeat(3))[4]

    assert once == pytest.approx((100, 0.05, 0.05))
    assert thrice == pytest.approx((300, 0.05, 0.05))
