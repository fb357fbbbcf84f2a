"""A private Redis server, for a host who has none of their own."""

import asyncio
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from pathlib import Path

from redis import RedisError

from lama_bot.store.link.connection import Connection, Unavailable, WrongSetting

FOLDER = Path("lama-data")
START_SECONDS = 20


def find_server() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


@asynccontextmanager
async def private_server(program: str) -> AsyncIterator[Connection]:
    """Start the server in `FOLDER` unless it is running. The last process to leave stops it."""
    import fcntl  # Imported here: Windows has neither fcntl nor a Redis server.

    folder, socket = _paths()
    connection = Connection.to(f"unix://{socket}")
    with (folder / "users.lock").open("w") as users:
        fcntl.flock(users, fcntl.LOCK_SH)
        server = None if await _answers(connection) else _start(program, folder, socket)
        try:
            await _wait_for(connection, server, folder)
            yield connection
        finally:
            with suppress(BlockingIOError, RedisError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                await connection.redis.shutdown()
                if server:
                    await asyncio.to_thread(server.wait)
            await connection.close()


def _paths() -> tuple[Path, Path]:
    folder = FOLDER.resolve()
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise WrongSetting(f"cannot create {folder} ({error.strerror}): set REDIS_URL") from None
    socket = folder / "redis.sock"
    if len(bytes(socket)) > 100:  # The system's limit on a socket's path.
        name = sha256(bytes(folder)).hexdigest()[:16]
        socket = Path(tempfile.gettempdir(), f"lama-{name}.sock")
    return folder, socket


def _start(program: str, folder: Path, socket: Path) -> subprocess.Popen[bytes]:
    options = {
        "port": "0",
        "unixsocket": str(socket),
        "unixsocketperm": "600",
        "appendonly": "yes",
        "auto-aof-rewrite-min-size": "1mb",  # Until a rewrite, erased data stays in the file.
        "save": "",
        "logfile": "redis.log",
    }
    command = [program, *(word for name, value in options.items() for word in (f"--{name}", value))]
    # `start_new_session` keeps Ctrl-C from stopping the server before the bot has saved.
    silent = subprocess.DEVNULL
    return subprocess.Popen(
        command, cwd=folder, stdin=silent, stdout=silent, stderr=silent, start_new_session=True
    )


async def _answers(connection: Connection) -> bool:
    try:
        await connection.check()
    except Unavailable:
        return False
    return True


async def _wait_for(
    connection: Connection, server: subprocess.Popen[bytes] | None, folder: Path
) -> None:
    for _ in range(START_SECONDS * 20):
        if await _answers(connection):
            return
        if server and server.poll() is not None:
            break
        await asyncio.sleep(0.05)
    raise WrongSetting(f"the private Redis did not start: see {folder / 'redis.log'}")
