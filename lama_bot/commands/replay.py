"""`lama-bot replay`: every deal and move of a game, from its code."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator

import engine
from engine import Card, Game, Moved, RoundEnded
from engine.codes import FINGERPRINT_DIGITS, BadCode, decode, fingerprint


def add_arguments(parser: ArgumentParser) -> None:
    # A code that was pasted without quotes arrives in pieces.
    parser.add_argument("code", nargs="+", help="the game's code, from its journal")
    parser.add_argument(
        "--fingerprint", nargs="+", metavar="DIGITS", help="the one that you were shown at the deal"
    )


def run(args: Namespace) -> None:
    game = decode("".join(args.code))
    if args.fingerprint:
        _check_fingerprint(game, "".join(args.fingerprint))
    lines = [*_heading(game, checked=bool(args.fingerprint)), *_rounds(game), *_ending(game)]
    print("\n".join(lines))


def _check_fingerprint(game: Game, pasted: str) -> None:
    shown, actual = "".join(filter(str.isalnum, pasted)).lower(), fingerprint(game.seed)
    if not re.fullmatch(f"[0-9a-f]{{{FINGERPRINT_DIGITS}}}", shown):
        raise BadCode(f"a fingerprint is {FINGERPRINT_DIGITS} hex digits: copy all of it again")
    if shown != actual:
        raise BadCode(f"the fingerprint does not match: this code's seed has {actual}, not {shown}")


def _heading(game: Game, checked: bool) -> Iterator[str]:
    length = "one round" if game.limit == 1 else f"to {game.limit} points"
    yield f"{len(game.hands)} seats, {game.rules} rules, {length}"
    yield f"Seed: {game.seed}"
    yield f"Fingerprint: {fingerprint(game.seed)}"
    if checked:
        yield "It matches the one that you gave."
    else:
        yield "Compare it with the one shown at the deal, or give that one with --fingerprint."


def _rounds(whole: Game) -> Iterator[str]:
    game = engine.new_game(len(whole.hands), whole.seed, whole.rules, whole.limit)
    yield from _deal(game)
    for moved in whole.history:
        yield f"  Seat {moved.seat + 1} {_move(moved)}"
        game, events = engine.apply(game, moved.seat, moved.move)
        for event in events:
            if isinstance(event, RoundEnded):
                yield from _sheet(event)
        if not game.moves:
            yield from _deal(game)


def _deal(game: Game) -> Iterator[str]:
    yield ""
    yield f"Round {game.round}"
    for seat, hand in enumerate(game.hands, 1):
        yield f"  Seat {seat} is dealt {_cards(hand)}"
    yield f"  Top card: {_cards(game.discards)}"
    yield f"  Draw pile: {_cards(game.pile)}"


def _move(moved: Moved) -> str:
    if moved.move.card:
        return f"plays {_cards([moved.move.card])}"
    if moved.drawn:
        return f"draws {_cards([moved.drawn])}"
    return "folds"


def _sheet(sheet: RoundEnded) -> Iterator[str]:
    for seat, hand in enumerate(sheet.hands):
        left = f"is left with {_cards(hand)}" if hand else "went out"
        yield f"  Seat {seat + 1} {left}: {sheet.points[seat]:+} makes {sheet.scores[seat]}"


def _ending(game: Game) -> Iterator[str]:
    yield ""
    yield f"Scores: {', '.join(map(str, game.scores))}"
    winners = " and ".join(str(seat + 1) for seat in game.winners)
    if not game.winners:
        yield f"The game was cut short in round {game.round}."
    elif len(game.winners) == 1:
        yield f"Seat {winners} wins."
    else:
        yield f"Seats {winners} share the win."


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(card.move.capitalize() for card in cards)
