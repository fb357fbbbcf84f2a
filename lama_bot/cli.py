"""The `lama-bot` command."""

import logging
from argparse import ArgumentParser
from importlib.metadata import version

from engine.codes import BadCode
from lama_bot import logs
from lama_bot.commands import PIPE, arena, replay
from lama_bot.store.admin.backup_file import MOST_ENTRIES

INTERRUPTED = 130
SUBCOMMANDS = {
    "run": "run the bot",
    "demo": "play in a browser, with no Telegram account",
    "doctor": "check the token, the webhook and the store",
    "arena": "play computer levels against each other",
    "replay": "check a game's code, and print every deal and move",
    "export": f"back up games and records, up to {MOST_ENTRIES:,} entries",
    "import": f"restore a backup, up to {MOST_ENTRIES:,} entries",
}


def main() -> None:
    arguments = _parser().parse_args()
    logs.set_up(logging.WARNING if arguments.command == "demo" else logging.INFO)
    try:
        if arguments.command == "arena":
            arena.run(arguments)
        elif arguments.command == "replay":
            replay.run(arguments)
        else:
            from lama_bot.commands import hosted  # Imported late: it takes most of a second.

            hosted.run(arguments)
    except BadCode as problem:
        raise SystemExit(f"lama-bot: {problem}") from None
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="lama-bot",
        description="The card game Lama, played in Telegram group chats.",
        epilog="Settings come from the environment, or from a file named .env.",
    )
    parser.add_argument("--version", action="version", version=version("lama-bot"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="command")
    command = {
        name: commands.add_parser(name, help=purpose, description=purpose)
        for name, purpose in SUBCOMMANDS.items()
    }
    command["run"].add_argument(
        "--take-over", action="store_true", help="remove a registered webhook, and poll"
    )
    command["doctor"].add_argument(
        "--live", action="store_true", help="also try the bot's calls with you, in Telegram"
    )
    arena.add_arguments(command["arena"])
    replay.add_arguments(command["replay"])
    command["export"].add_argument("file", nargs="?", default=PIPE, help="default: standard output")
    command["import"].add_argument(
        "file",
        nargs="?",
        default=PIPE,
        help="a backup, or a data folder such as lama-data; default: standard input",
    )
    command["import"].add_argument(
        "--overwrite", action="store_true", help="replace what is stored"
    )
    return parser
