import pytest

from tests.support.chatting import from_bot, saying


@pytest.mark.settings(LAMA_RATE_GROUP="120")
async def test_a_heap_of_commands_does_not_hold_the_table_back(party, host, telegram):
    club = await (await party(2).deal()).rig((3, 3, 5))
    ana, commands = club.people[0], ["help", "rules", "top", "stats", "privacy", "start", "stop"]
    for command in commands:
        ana.say(club.group, f"/{command}")
    await telegram.until(lambda: not telegram.updates.pending)
    before = len(from_bot(club.group))

    await ana.tap(ana.private, "3️⃣")

    await club.group.until(saying("Ana played 3"))
    assert len(from_bot(club.group)) - before <= 3
