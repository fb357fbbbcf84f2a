"""Turns. A person's move, a timeout and a computer's move all go through `_make`."""

from random import Random

import engine
from engine import Level, Move
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Events, Happening, Milestone, Phase, Presence

MISSES_ALLOWED = 2


def move(table: Table, user: int, turn: int, move: Move, now: float) -> Events:
    check(table, user, turn, move)
    table.on_turn.misses = 0
    return _make(table, move, Happening.MOVED, now) + _replies(table, now)


def check(table: Table, user: int, turn: int, move: Move) -> None:
    """Refuse a move that this person may not make now."""
    view = table.view(table.index_of(user))
    if table.phase is Phase.PAUSED:
        raise Refusal(Why.PAUSED)
    if turn != table.turn or table.phase is not Phase.PLAYING:
        raise Refusal(Why.OLD_BUTTON)
    if table.seats[view.seat].presence is not Presence.HERE:
        raise Refusal(Why.STAND_IN)
    if view.folded[view.seat]:
        raise Refusal(Why.FOLDED)
    if not view.legal:
        raise Refusal(Why.NOT_YOUR_TURN)
    if move is Move.DRAW and move not in view.legal:
        raise Refusal(Why.CANNOT_DRAW)
    if move not in view.legal:
        raise Refusal(Why.NOT_HELD if move.card in view.top.followers else Why.DOES_NOT_FIT)


def check_next_round(table: Table, user: int, round: int) -> None:
    """Refuse a tap on Next round, unless this solo game is in the break after that round."""
    table.require_seat(user)
    if not table.solo or table.phase is not Phase.BREAK or round != len(table.game.sheets):
        raise Refusal(Why.OLD_BUTTON)


def move_for_computer(table: Table, now: float) -> Events:
    if table.on_turn.presence is Presence.COMPUTER:
        return _make(table, _choice(table, table.options.level), Happening.MOVED, now)
    return _make(table, _choice(table, Level.EASY), Happening.STOOD_IN, now)


def time_out(table: Table, now: float) -> Events:
    seat = table.on_turn
    seat.misses += 1
    if seat.misses >= MISSES_ALLOWED:
        seat.presence = Presence.AWAY
    return _make(table, _choice(table, Level.EASY), Happening.TIMED_OUT, now) + _replies(table, now)


def begin_turn(table: Table, now: float) -> Events:
    return _next_turn(table, now) + _replies(table, now)


def _replies(table: Table, now: float) -> Events:
    """In a solo game the computers move at once, until the player's turn or the round's end."""
    events: Events = []
    while table.solo and table.phase is Phase.PLAYING and not table.waits_on_a_person:
        events += move_for_computer(table, now)
    return events


def _next_turn(table: Table, now: float) -> Events:
    events: Events = [Milestone.ROUND_BEGAN] if table.phase is Phase.BREAK else []
    table.enter(Phase.PLAYING, now)
    table.turn += 1
    return [*events, Milestone.TURN_BEGAN, *table.pause_if_empty(now)]


def _choice(table: Table, level: Level) -> Move:
    """What a computer of this level would do on this turn."""
    rng = Random(f"{table.id}/{table.turn}")
    return engine.computer(level).choose(table.view(table.game.turn), rng)


def _make(table: Table, move: Move, how: Happening, now: float) -> Events:
    before = table.game
    table.game, _ = engine.apply(before, before.turn, move)
    moved = table.note(before.turn, how, now)
    if len(table.game.sheets) == len(before.sheets):
        return [moved, *_next_turn(table, now)]
    if table.game.winners:
        return [moved, Milestone.ROUND_ENDED, *table.close(Ending.FINISHED, now)]
    table.enter(Phase.BREAK, now)
    return [moved, Milestone.ROUND_ENDED]
