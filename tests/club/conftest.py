import pytest

from tests.support.club import members
from tests.support.party import open_in


@pytest.fixture
def championship(party, host):
    """`await championship(8)` opens one, has that many people join, and starts it."""

    async def begin(count, games=3, has_final=True, start=True):
        club = party(*members(count))
        club.lobby = await club.ask(club.people[0], "/championship")
        club.id = (await open_in(host, club.group)).id
        await club.people[0].press(club.lobby, f"plan:{club.id}:{games}:{int(has_final)}")
        await club.people[0].press(club.lobby, f"page:{club.id}::0")
        for person in club.people[1:]:
            await person.press(club.lobby, f"j:{club.id}")
        if start:
            await club.tap(club.people[0], "Start", club.lobby)
        return club

    return begin
