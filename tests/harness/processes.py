"""A real Redis and a real bot, each in its own process."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from lama_bot.sandbox import Sandbox
from lama_bot.store.folder.private_redis import find_server

HOST = "127.0.0.1"
LAMA_BOT = str(Path(sys.executable).with_name("lama-bot"))
NO_BUDGETS = {f"LAMA_RATE_{kind}": "1000000" for kind in ("GLOBAL", "GROUP", "PRIVATE")}


def free_port() -> int:
    """Left in TIME_WAIT: a server may ask for it, but no test beside this one is given it."""
    with socket.create_server((HOST, 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return int(probe.getsockname()[1])


def bare_environment() -> dict[str, str]:
    """Without the developer's own settings, so that nothing reaches a real bot or Redis."""
    kept = ("PATH", "HOME", "LANG", "TMPDIR", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if name in kept}


def settings_for(telegram: Sandbox, redis_url: str, **more: str) -> dict[str, str]:
    return {
        "TELEGRAM_BOT_TOKEN": telegram.token,
        "TELEGRAM_API_URL": telegram.url,
        "REDIS_URL": redis_url,
        "LAMA_PAUSE_SECONDS": "0",
    } | more


class Process:
    """Runs in `folder` for as long as a `with` block lasts, and can be killed and restarted."""

    def __init__(
        self, command: Sequence[str], folder: Path, settings: Mapping[str, str] | None = None
    ) -> None:
        self._command, self._folder = command, folder
        self._environment = bare_environment() | dict(settings or {})
        self._log = folder / f"{Path(command[0]).name}-{id(self)}.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def errors(self) -> list[str]:
        return [line for line in self.log.splitlines() if " ERROR " in line]

    def start(self) -> None:
        with self._log.open("a") as log:
            self.running = subprocess.Popen(
                self._command,
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.running.pid, signal.SIGKILL)
        self.running.wait()


class RedisServer(Process):
    def __init__(self, folder: Path, *options: str) -> None:
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}"
        if not (program := find_server()):
            raise SystemExit("This needs redis-server or valkey-server on PATH.")
        basics = ["--bind", HOST, "--port", str(self.port), "--save", ""]
        super().__init__([program, *basics, *options], folder)

    def start(self) -> None:
        super().start()
        while self.running.poll() is None:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.01)
        raise RuntimeError(f"Redis did not start:\n{self.log}")
