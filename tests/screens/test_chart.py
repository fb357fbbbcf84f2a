from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageColor

from lama_bot.screens import charts, lettering
from lama_bot.screens.play import scores
from tests.screens.positions import NAMES, dealt, play_on
from tests.support.chatting import saying


def colours_in(races):
    picture = Image.open(BytesIO(charts.of_scores(races))).convert("RGB")
    found = {colour for _, colour in picture.getcolors(2**24)}
    return [c for c in (*charts.COLOURS, charts.GOLD) if ImageColor.getrgb(c) in found]


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_chart_has_a_line_for_each_player_in_the_order_of_its_caption(seats):
    public = play_on(dealt(NAMES[:seats]), 2000, Random(seats)).public()
    races = scores.races(public)

    assert colours_in(races) == [*charts.COLOURS[:seats], charts.GOLD]
    rows = [row for row in scores.result(public).html.splitlines() if row.startswith(scores.KEYS)]
    assert [int(row.split()[-2]) for row in rows] == [race[-1] for race in races.lines]


def test_everybody_shows_in_a_long_game_that_ends_level():
    races = scores.Races((tuple(n // 2 for n in range(81)),) * 6, 40, 6)
    assert colours_in(races) == [*charts.COLOURS, charts.GOLD]


async def test_the_result_arrives_when_the_chart_cannot_be_drawn(party, monkeypatch, expect_log):
    monkeypatch.setattr(charts, "of_scores", lambda races: 1 / 0)
    expect_log("without its chart")
    club = await party(2).deal()
    await club.rig([3], [7], scores=(0, 39))

    await club.people[0].tap(club.people[0].private, "3️⃣")

    result = await club.group.until(saying("Ana wins"))
    assert result.button("Rematch")
    assert not result.photo


@pytest.mark.virtual_time
async def test_a_429_on_the_charts_last_try_is_obeyed_too(party, telegram):
    club = await party(2).deal()
    for _ in range(3):
        telegram.fail("sendPhoto", club.group, status=429, retry_after=2)

    await club.finish(10, 45)

    await club.group.until(saying("Ana wins"), timeout=20)
    calls = [call for call in telegram.calls if call.chat is club.group]
    refused = [call for call in calls if call.method == "sendPhoto"][-1]
    sent = [call for call in calls if call.method == "sendMessage"][-1]
    assert sent.time - refused.time >= 2


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoé Müller", "Zoé Müller"),
        ("Дима", "Дима"),
        ("\u2068علي\u2069", "\ufef2\ufee0\ufecb"),  # Joined, and from left to right.
        ("Ana 🦙", "Ana"),
        ("李雷", ""),
        ("आशा", ""),
    ],
)
def test_a_name_is_written_whole_or_left_to_its_key(name, drawn):
    assert lettering.drawable(name) == drawn


def test_the_picture_has_the_players_names():
    races = scores.races(play_on(dealt(["Ana", "Дима"]), 2000, Random(1)).public())

    assert sorted(races.names) == ["Ana", "Дима"]
    assert charts.of_scores(races) != charts.of_scores(races._replace(names=races.names[::-1]))
