"""Turns. A tap, a timeout and a computer's move all take the one path of `_make`."""

from random import Random

import engine
from engine import Level, Move
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.play.log import Happening
from lama_bot.tables.play.table import Table, Turn
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import confirms
from lama_bot.tables.seats import Presence

MISSES_ALLOWED = 2
ECHO_SECONDS = 1
LATE_TAP_SECONDS = 3
# In privacy mode the bot cannot hear the chatter that buries a table, so it assumes some.
BURIED_SECONDS = 60


def move(table: Table, user: int, turn: int, move: Move, in_group: bool, now: float) -> bool:
    """Make a person's move, and say so. From the group, Fold takes a second tap."""
    check(table, user, turn, move)
    if move is Move.FOLD and in_group and not confirms(table.turn.fold_asked_at, now):
        if table.turn.fold_asked_at is None:
            table.turn.fold_asked_at = now
        return False
    seat = table.on_turn
    seat.misses = 0
    seat.newcomer = False
    seat.in_group = in_group
    if not in_group:
        seat.play_in_private()
    _make(table, move, Happening.MOVED, now)
    return True


def turn_meant(table: Table, user: int, turn: int, move: Move, update: int, now: float) -> int:
    """The turn that a tap on the group's table is for, whose button names an earlier `turn`.

    That table may be far behind, so it is the present one, unless the tap only echoes the last.
    """
    index = table.index_of(user)
    seat = table.seats[index]
    last_move = next((m.move for m in reversed(table.game.history) if m.seat == index), None)
    waited = abs(now - seat.moved_at)
    repeated = update <= seat.last_update
    doubled = move is last_move and waited < ECHO_SECONDS
    late = seat.misses > 0 and waited < LATE_TAP_SECONDS
    return turn if repeated or doubled or late else max(turn, table.turn.number)


def note_look(table: Table, user: int, now: float) -> None:
    """Whoever has just read that it is their turn means their next tap."""
    seat = table.require_seat(user)
    if seat is table.on_turn and abs(now - seat.moved_at) < LATE_TAP_SECONDS:
        seat.moved_at = 0


def check(table: Table, user: int, turn: int, move: Move) -> None:
    """Refuse a move that this person may not make now."""
    view = table.view(table.index_of(user))
    if table.phase is Phase.PAUSED:
        raise Refusal(Why.PAUSED)
    if turn != table.turn.number or table.phase is not Phase.PLAYING:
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
    """Refuse Next round, unless this solo game waits at that round's score sheet."""
    table.require_seat(user)
    if not table.solo or table.phase is not Phase.BREAK or round != len(table.game.sheets):
        raise Refusal(Why.OLD_BUTTON)


def move_for_computer(table: Table, now: float) -> None:
    if table.on_turn.presence is Presence.COMPUTER:
        _make(table, choice(table, table.options.level), Happening.MOVED, now)
    else:
        _make(table, choice(table, Level.EASY), Happening.STOOD_IN, now)


def time_out(table: Table, now: float) -> None:
    seat = table.on_turn
    seat.misses += 1
    seat.in_group = False  # Whatever they were watching, their hand now comes first.
    if seat.misses >= MISSES_ALLOWED:
        seat.presence = Presence.AWAY
        table.send_again(seat.user)
    _make(table, choice(table, Level.EASY), Happening.TIMED_OUT, now)
    if table.phase in (Phase.PLAYING, Phase.PAUSED):
        table.repost(now)  # Reposting may have buried the table.


def remind(table: Table, now: float) -> None:
    table.turn.reminded = True
    _call(table)


def warn(table: Table, now: float) -> None:
    table.turn.warned_at = now
    _call(table)


def choice(table: Table, level: Level) -> Move:
    """What a computer of this level would do on this turn."""
    rng = Random(f"{table.id}/{table.turn.number}")
    return engine.computer(level).choose(table.view(table.game.turn), rng)


def begin_turn(table: Table, now: float) -> None:
    if table.phase is Phase.BREAK or not table.reposted_at:
        table.reposted_at = now  # A round begins with a new message. Format 1 did not say when.
    elif now - table.reposted_at >= BURIED_SECONDS:
        table.repost(now)
    table.enter(Phase.PLAYING, now)
    table.turn = Turn(number=table.turn.number + 1)
    if _must_be_called_at_once(table):
        remind(table, now)
    pause_if_empty(table, now)


def pause_if_empty(table: Table, now: float) -> None:
    """Computers never play on alone."""
    if all(seat.presence is not Presence.HERE for seat in table.seats):
        table.enter(Phase.PAUSED, now)


def _call(table: Table) -> None:
    table.send_again(table.on_turn.user)
    if table.on_turn.group_only:
        table.set_muted(False)  # The group is all that they have, so it is tried once more.


def _must_be_called_at_once(table: Table) -> bool:
    moves = table.game.moves
    plays_on = bool(moves) and moves[-1].seat == table.game.turn
    is_not_watching = table.options.is_slow and not (plays_on or table.solo)
    return table.waits_on_a_person and (is_not_watching or table.on_turn.words_only)


def _make(table: Table, move: Move, how: Happening, now: float) -> None:
    before = table.game
    table.game, _ = engine.apply(before, before.turn, move)
    table.note(before.turn, how, now)
    table.seats[before.turn].moved_at = now
    if len(table.game.sheets) == len(before.sheets):
        begin_turn(table, now)
        return
    table.set_muted(False)  # Each round tries the group once more.
    if table.game.winners:
        table.close(Ending.FINISHED, now)
        for seat in table.players:
            seat.gets_result = not table.solo
    else:
        table.enter(Phase.BREAK, now)
