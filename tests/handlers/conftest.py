from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.friends import page
from tests.support.party import Party, open_in, quiet


@pytest.fixture
async def friends(host, telegram):
    """Ana has invited Ben, who speaks French."""
    ana, ben = telegram.person("Ana"), telegram.person("Ben", "fr", started=False)
    friends = Party(host, [ana, ben], ana.private)
    await friends.tap(ana, "Invite", await friends.ask(ana, "/start"))
    friends.lobby, friends.id = page(ana), (await open_in(host, ana.private)).id
    [friends.link] = parse_qs(urlsplit(friends.lobby.button("Invite").url).query)["url"]
    ben.follow(friends.link)
    await quiet(host)
    friends.lobby = page(ana)
    return friends
