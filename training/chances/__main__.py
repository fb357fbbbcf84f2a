"""`python -m training.chances`: train the network, or measure it."""

import pickle
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from engine import Level
from engine.game import MAX_SEATS, MIN_SEATS
from engine.players.chances import CORRECTION, WEIGHTS
from lama_bot.commands.arena import Z_95, positive
from training import checkpoints, scripted
from training.__main__ import add_run_arguments, new_file
from training.arrays import Floats
from training.chances import correction
from training.chances.audit import TENTHS, Audit
from training.chances.learner import COURSE, Learner
from training.chances.playouts import Policy
from training.chances.tables import Style
from training.network import Network


def train(args: Namespace) -> None:
    course = replace(COURSE, iterations=args.iterations or COURSE.iterations)
    learner = checkpoints.run(Learner, course, args.checkpoint)
    weights = args.output or Path(str(WEIGHTS))
    weights.write_text(learner.network.as_text(), encoding="ascii")
    print(f"{learner.decisions_made:,} decisions: wrote {weights}")


def correct(args: Namespace) -> None:
    learner: Learner = pickle.loads(args.checkpoint.read_bytes())
    rounds = correction.rounds_played_out(learner.hard, learner.outlook, args.rounds)
    games = correction.games_played_out(learner.hard)
    estimator = Network.from_file(Path(str(WEIGHTS)))
    network = correction.fit(rounds, games, estimator, learner.hard.network)
    args.output.write_text(network.as_text(), encoding="ascii")
    print(f"wrote {args.output}")


def old_file(text: str) -> Path:
    if not Path(text).is_file():
        raise SystemExit(f"cannot read {text}: name the checkpoint that `train` saved")
    return Path(text)


def calibration(args: Namespace) -> None:
    print(f"Wins less claimed chance, in points, by tenth, in {args.count:,} games of hard's")
    print("seats limit    moves", *(f"{tenth * 10:>4}+" for tenth in range(TENTHS)), " widest 95%")
    for label, audit in audits(args):
        tenths = audit.calibration(args.count)
        moves, reach = sum(t.moves for t in tenths), Z_95 * max(t.error for t in tenths)
        gaps = (f"{100 * tenth.gap:+5.1f}" if tenth.moves else "    -" for tenth in tenths)
        print(label, f"{moves:8,}", *gaps, f" ± {100 * reach:.1f}", flush=True)


def mistakes(args: Namespace) -> None:
    print(f"Points lost by {args.count:,} of easy's moves that were priced at 4 or more")
    print("seats limit claimed   played out  ratio  best: claimed          won")
    for label, audit in audits(args):
        (claimed, real), best = audit.mistakes(args.count, Style[args.against.upper()])
        cost = f"{100 * claimed.mean():7.1f} {percent(real)} {real.mean() / claimed.mean():6.2f}"
        print(label, cost, f"{100 * best.claimed.mean():14.1f}", percent(best.real), flush=True)


def strength(args: Namespace) -> None:
    print(f"Wins in percent of {args.count:,} games, alone against {args.opponents}")
    print("seats limit  best chance         hard")
    for label, audit in audits(args):
        levels: dict[str, Policy] = {
            Level.EASY: scripted.easy,
            Level.NORMAL: scripted.normal,
            Level.HARD: audit.hard,
        }
        players = (audit.pricing.best, audit.hard)
        wins = (audit.match(player, levels[args.opponents], args.count) for player in players)
        print(label, *map(percent, wins), flush=True)


def audits(args: Namespace) -> Iterator[tuple[str, Audit]]:
    for limit, seats in product(args.limits, args.seats):
        yield f"{seats:>5} {limit:>5}", Audit(seats, limit, args.seed)


def percent(results: Floats) -> str:
    """The mean, and how far its 95% interval reaches."""
    reach = Z_95 * results.std() / len(results) ** 0.5
    return f"{100 * results.mean():6.1f} ± {100 * reach:3.1f}"


def main(argv: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m training.chances")
    commands = parser.add_subparsers(required=True)
    levels = [level.value for level in Level]

    def measure(name: str, purpose: str, counted: str, count: int) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose)
        sizes = range(MIN_SEATS, MAX_SEATS + 1)
        command.add_argument("--seats", type=int, nargs="+", choices=sizes, default=[2, 4, 6])
        limits = [40, 20, 1]
        command.add_argument("--limits", type=int, nargs="+", choices=limits, default=limits)
        command.add_argument(
            "--count", type=positive, default=count, help=f"{counted}; default: {count}"
        )
        command.add_argument("--seed", type=positive, default=1, help="default: 1")
        return command

    command = commands.add_parser("train", help="train the estimates on play-outs by `hard`")
    add_run_arguments(command)
    command.set_defaults(run=train)

    command = commands.add_parser("correct", help="train the network that corrects the first")
    command.add_argument("checkpoint", type=old_file, help="of `train`, for its outlook")
    command.add_argument("--rounds", type=positive, default=correction.ROUNDS)
    command.add_argument(
        "--output", type=new_file, default=Path(str(CORRECTION)), help="default: the weights in use"
    )
    command.set_defaults(run=correct)

    command = measure("calibration", "compare chances with wins", "games", 16_000)
    command.set_defaults(run=calibration)

    command = measure("mistakes", "play out easy's costly moves", "moves", 4000)
    command.add_argument("--against", choices=levels, default="easy", help="default: easy")
    command.set_defaults(run=mistakes)

    command = measure("strength", "always take the best chance", "games", 4000)
    command.add_argument("opponents", choices=levels, help="the level in every other seat")
    command.set_defaults(run=strength)

    args = parser.parse_args(argv)
    args.run(args)


if __name__ == "__main__":
    main()
