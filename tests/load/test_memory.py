"""What a bot does not load, and what it does not keep."""

import asyncio
import subprocess
import sys

import pytest

from lama_bot.handlers.gates import allowance
from lama_bot.handlers.gates.quiet_counts import QuietCounts
from lama_bot.handlers.updates import Origin, User
from lama_bot.store import formats, keys
from lama_bot.store.link import meter
from lama_bot.tables.model import DAY
from lama_bot.tables.people import Person


def person(id):
    return Origin(1, User(id, "", None), id)


def spend(allowances, origin, commands):
    allowances.begin(origin)
    allowances.charge_to(origin)
    meter.charge(commands)


def test_a_bot_starts_without_what_only_a_games_end_or_a_restore_needs():
    program = "import sys, lama_bot.cli, lama_bot.app; print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert "telegram" in loaded
    assert {"openskill", "PIL", "tarfile", "fakeredis"}.isdisjoint(loaded)


def test_the_parser_keeps_no_text_of_a_document_that_it_has_read():
    stored = formats.write(Person(id=1, language="pt-BR"))

    first, second = (formats.read(Person, stored).language for _ in range(2))

    assert first == second
    assert first is not second


@pytest.mark.virtual_time
async def test_whoever_has_been_quiet_the_longest_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(allowance, "MOST_PEOPLE", 2)
    monkeypatch.setattr(allowance, "PER_MINUTE", 1)
    allowances = allowance.Allowances(60, None, "secret")
    ana, ben, cy = map(person, (1, 2, 3))

    for origin in (ana, ben, ana, cy):
        allowances.begin(origin)

    assert [allowances.wait(origin) > 0 for origin in (ana, ben, cy)] == [True, False, True]


@pytest.mark.virtual_time
async def test_people_who_have_come_and_gone_take_no_memory():
    allowances = allowance.Allowances(60, None, "secret")

    for id in range(3000):
        spend(allowances, person(id), 100)
        await asyncio.sleep(1)

    assert len(allowances._uses) <= 60 + allowance.SWEEP_SECONDS


@pytest.mark.virtual_time
@pytest.mark.parametrize("commands", [100, 999, 5000])
async def test_pauses_in_which_others_come_do_not_lengthen_the_days_allowance(commands):
    allowances, ana, spent = allowance.Allowances(60, None, "secret"), person(1), 0

    while not allowances.wait(ana) and spent < 2 * allowance.PER_DAY:
        spend(allowances, ana, commands)
        spent += commands
        await asyncio.sleep(100)
        spend(allowances, person(2 * allowance.PER_DAY + spent), 1)

    assert allowance.PER_DAY <= spent < allowance.PER_DAY + commands


@pytest.mark.virtual_time
async def test_a_heavy_user_is_forgotten_once_their_day_is_over():
    allowances = allowance.Allowances(60, None, "secret")
    spend(allowances, person(1), allowance.PER_DAY)

    await asyncio.sleep(DAY)
    allowances.begin(person(2))

    assert list(allowances._uses) == [2]


@pytest.mark.virtual_time
async def test_a_newcomer_does_not_end_anothers_wait():
    allowances, ana = allowance.Allowances(60, None, "secret"), person(1)
    for _ in range(allowance.PER_MINUTE):
        allowances.begin(ana)

    await asyncio.sleep(50)
    allowances.begin(person(2))

    assert allowances.wait(ana) == pytest.approx(10)


@pytest.mark.virtual_time
async def test_a_quiet_persons_count_is_given_back_once_and_lasts_a_day_at_most():
    counts = QuietCounts()
    counts.add(1, 900)
    counts.add(-2, 800)

    assert [counts.take(1), counts.take(1)] == [900, 0]
    await asyncio.sleep(DAY)
    assert counts.take(-2) == 0


@pytest.mark.virtual_time
async def test_nobody_is_remembered_as_paying_for_a_finished_game(party, host):
    club = await party(2).deal()
    payers = host.parts.supervisor._payers
    assert keys.of_room(club.id) in payers

    await club.finish(10, 45)
    await asyncio.sleep(60)

    assert keys.of_room(club.id) not in payers
