"""What a bot does not load, and what it does not keep."""

import asyncio
import subprocess
import sys

import pytest

from lama_bot.handlers.gates import allowance
from lama_bot.handlers.updates import Origin, User
from lama_bot.store import keys


def test_a_bot_starts_without_what_only_a_games_end_or_a_restore_needs():
    program = "import sys, lama_bot.cli, lama_bot.app; print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert "telegram" in loaded
    assert {"openskill", "PIL", "tarfile", "fakeredis"}.isdisjoint(loaded)


@pytest.mark.virtual_time
async def test_whoever_has_been_quiet_the_longest_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(allowance, "MOST_PEOPLE", 2)
    monkeypatch.setattr(allowance, "PER_MINUTE", 1)
    allowances = allowance.Allowances(60, None, "secret")
    ana, ben, cy = (Origin(1, User(id, "", None), id) for id in (1, 2, 3))

    for origin in (ana, ben, ana, cy):
        allowances.begin(origin)

    assert [allowances.wait(origin) > 0 for origin in (ana, ben, cy)] == [True, False, True]


@pytest.mark.virtual_time
async def test_nobody_is_remembered_as_paying_for_a_finished_game(party, host):
    club = await party(2).deal()
    payers = host.parts.supervisor._payers
    assert keys.of_room(club.id) in payers

    await club.finish(10, 45)
    await asyncio.sleep(60)

    assert keys.of_room(club.id) not in payers
