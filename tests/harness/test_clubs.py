import math
from itertools import pairwise

import pytest

from lama_bot.sandbox import Sandbox
from tests.harness.clubs import Club

pytestmark = pytest.mark.virtual_time


@pytest.mark.usefixtures("host")
@pytest.mark.telegram(latency=0.04)
async def test_a_move_counts_as_shown_even_if_its_player_stays_on_turn(telegram: Sandbox) -> None:
    club = Club(telegram, think=(5, 5))
    await club.deal()
    await club.play()
    club.note_taps()

    movers = [tap.person for tap in club.moves]
    assert any(a is b for a, b in pairwise(movers))
    assert max(club.lags.between(0, math.inf)) < 1
