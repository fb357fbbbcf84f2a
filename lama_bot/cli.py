"""The `lama-bot` command."""

import asyncio
import logging
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Coroutine
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from engine.codes import BadCode
from lama_bot import app, logs
from lama_bot.commands import arena, backups, doctor, live, replay
from lama_bot.settings import BadSetup, Settings, adopt_proxy, read_environment, with_sources
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Unavailable

INTERRUPTED = 130
STOP_SECONDS = 25  # Heroku kills a process 30 s after it has told it to stop.


def main() -> None:
    arguments = _parser().parse_args()
    logs.set_up(logging.WARNING if arguments.command == "demo" else logging.INFO)
    try:
        if arguments.command == "arena":
            arena.run(arguments)
        elif arguments.command == "replay":
            replay.run(arguments)
        elif arguments.command in ("run", "demo"):
            _run_quickly(_until_signal(_work(arguments)))
        else:
            asyncio.run(_work(arguments))
    except (BadSetup, BadCode, Unavailable, LaterRelease) as problem:
        raise SystemExit(f"lama-bot: {with_sources(str(problem))}") from None
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


def _run_quickly(work: Coroutine[Any, Any, None]) -> None:
    """With uvloop, except where it has no build."""
    if sys.platform == "win32":
        asyncio.run(work)
    else:
        import uvloop

        uvloop.run(work)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="lama-bot",
        description="The card game Lama, played in Telegram group chats.",
        epilog="Settings come from the environment, or from a file named .env.",
    )
    parser.add_argument("--version", action="version", version=version("lama-bot"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="command")

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    command("run", "run the bot").add_argument(
        "--take-over", action="store_true", help="remove a registered webhook, and poll"
    )
    command("demo", "play in a browser, with no Telegram account")
    command("doctor", "check the token, the webhook and the store").add_argument(
        "--live", action="store_true", help="also try the bot's calls with you, in Telegram"
    )
    arena.add_arguments(command("arena", "play computer levels against each other"))
    replay.add_arguments(command("replay", "check a game's code, and print every deal and move"))
    command("export", f"back up games and records, {backups.LIMIT}").add_argument(
        "file", nargs="?", default=backups.PIPE, help="default: standard output"
    )
    restore = command("import", f"restore a backup, {backups.LIMIT}")
    restore.add_argument(
        "file",
        nargs="?",
        default=backups.PIPE,
        help="a backup, or a data folder such as lama-data; default: standard input",
    )
    restore.add_argument("--overwrite", action="store_true", help="replace what is stored")
    return parser


def _work(arguments: Namespace) -> Coroutine[Any, Any, None]:
    if arguments.command == "demo":
        from lama_bot.commands import demo  # Imported late, so that only the demo loads it.

        return demo.run(read_environment())
    environment = read_environment()
    adopt_proxy(environment)
    settings = Settings.of(environment)
    logs.hide(settings.secrets)
    match arguments.command:
        case "run":
            return app.run(settings, arguments.take_over)
        case "doctor":
            return live.run(settings) if arguments.live else doctor.run(settings)
        case "export":
            return backups.export(settings, arguments.file)
    return backups.import_(settings, arguments.file, arguments.overwrite)


async def _until_signal(work: Coroutine[Any, Any, None]) -> None:
    task, loop = asyncio.create_task(work), asyncio.get_running_loop()
    stopping = asyncio.Event()  # A second signal must not interrupt the shutdown, so only set this.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    task.add_done_callback(lambda _: stopping.set())
    await stopping.wait()
    task.cancel()
    loop.call_later(STOP_SECONDS, os._exit, 1)  # Exit if shutdown hangs. The state is saved.
    with suppress(asyncio.CancelledError):
        await task
