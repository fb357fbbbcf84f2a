"""The benchmarks that take their lists from the product leave nothing out."""

from benchmarks.wide import requests
from benchmarks.wide.stored import SMALL, Club
from lama_bot.handlers.routes import ROUTES
from lama_bot.sandbox import Sandbox


async def test_wide_has_a_case_for_every_route():
    club = Club(Sandbox(), SMALL, rooms={"table": "abc"})

    assert len({case.name for case in requests.cases(club)}) == len(ROUTES)
