"""The commands of `compose.yaml` and of the systemd unit. Neither Docker nor systemd is run."""

import asyncio
import configparser
import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from lama_bot.sandbox import Player
from tests.harness.processes import HOST, LAMA_BOT, Process, free_port
from tests.support.chatting import saying

PROJECT = Path(__file__).parents[2]


async def plays_across(restart, telegram):
    """Deal a solo game, restart, and play it to its end."""
    ana = telegram.person("Ana")
    ana.say(ana.private, "/lama")
    before = await ana.private.until(lambda message: message.button("Fold"))

    await restart()

    assert "That costs" in (await ana.press(before, before.button("Fold").data)).text
    await Player(ana).play()
    ana.say(ana.private, "/stats")
    await ana.private.until(saying("Games: 1"))


async def test_composes_commands_keep_a_game_over_a_restart_of_both(fleet, telegram, tmp_path):
    services = yaml.safe_load((PROJECT / "compose.yaml").read_text())["services"]
    command = json.loads((PROJECT / "Dockerfile").read_text().rpartition("CMD")[2])
    port, running = str(free_port()), []
    (data := tmp_path / "volume").mkdir()

    async def up():
        local = ["--bind", HOST, "--port", port]
        running.append(
            fleet.enter_context(Process([*services["redis"]["command"], *local], data, {}))
        )
        ping = [*services["redis"]["healthcheck"]["test"][1:2], "-p", port, "ping"]
        await telegram.until(lambda: subprocess.run(ping, capture_output=True).returncode == 0)
        bot = await fleet.launch(
            command=[LAMA_BOT, *command[1:]], REDIS_URL=f"redis://{HOST}:{port}"
        )
        running.insert(0, bot)

    async def is_healthy():
        check = [sys.executable, *services["bot"]["healthcheck"]["test"][2:]]
        environment = {"PORT": running[0].url.rpartition(":")[2]}
        process = await asyncio.create_subprocess_exec(
            *check, env=environment, stderr=subprocess.DEVNULL
        )
        return await process.wait() == 0

    async def restart():
        assert await is_healthy()
        for process in running:
            process.running.terminate()
            assert await fleet.ended(process) == 0
        assert not await is_healthy()
        running.clear()
        await up()

    await up()
    await plays_across(restart, telegram)


async def test_the_units_command_keeps_a_game_over_a_restart(fleet, telegram):
    unit = configparser.ConfigParser()
    unit.read(PROJECT / "lama-bot.service")
    program, *arguments = shlex.split(unit["Service"]["ExecStart"])
    assert program == f"{unit['Service']['WorkingDirectory']}/.venv/bin/lama-bot"
    running = [await fleet.launch(command=[LAMA_BOT, *arguments], REDIS_URL="")]

    async def stop():
        """Cleanly, so that the bot stops its own Redis."""
        running[-1].running.terminate()
        assert await fleet.ended(running[-1]) == 0

    async def restart():
        await stop()
        running.append(await fleet.launch(command=[LAMA_BOT, *arguments], REDIS_URL=""))

    await plays_across(restart, telegram)
    await stop()


@pytest.mark.parametrize("address", ["https://bot.example.org", "https://bot.example.org/"])
def test_the_proxy_is_given_the_address_without_a_final_slash(address):
    services = yaml.safe_load((PROJECT / "compose.yaml").read_text())["services"]
    *shell, script = services["https"]["command"]
    echoing = script.replace("$$", "$").replace("exec caddy", "echo")

    printed = subprocess.check_output([*shell, echoing], env={"ADDRESS": address}, text=True)

    assert printed == "reverse-proxy --from https://bot.example.org --to bot:8080\n"
