"""Awkward names, and one language to a message."""

import re

import pytest

from lama_bot.locales import LANGUAGES
from lama_bot.tables.lobby import COMPUTER_NAMES
from tests.support.catalogues import messages, wording
from tests.support.chatting import as_read, move_buttons
from tests.support.waiting import quiet

HEBREW = "שלום"


def rows(message):
    return [line for line in message.text.splitlines() if line.startswith(("▶️", "▫️"))]


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def vocabulary(language):
    """The words of all its catalogues, and the names in these games."""
    own = map(wording, messages(language).values())
    return words(" ".join([*own, "Ana Ben Xy UTC", *COMPUTER_NAMES]))


def everything_shown(telegram):
    """Fills with the text and labels of every state of every message, by chat."""
    shown = {}

    def note(change, message):
        if message.from_bot:
            labels = (button.label for button in message.buttons)
            shown.setdefault(message.chat, []).append(" ".join([message.text, *labels]))

    telegram.watchers.append(note)
    return shown


async def play_with_timeouts(club):
    """Time runs out until a stand-in takes a seat; its owner comes back, and all play on."""
    await club.rig((1, 2, 5, 6), (1, 2, 5, 6), pile=[1] * 4)
    for _ in range(3):
        await club.run_out_of_time()
    await club.people[0].press(await club.hand(club.people[0]), f"b:{club.id}")
    while (table := await club.settle()).is_open:
        person = club.people[table.game.turn]
        hand = await club.hand(person)
        fold, *others = move_buttons(hand)
        card = next((button for button in others if not button.data.endswith("draw")), fold)
        await person.press(hand, card.data)
    await quiet(club.host)
    assert table.game.winners


def strays(club, shown, chat, language, person=None):
    answers = [tap.answer.text for tap in club.telegram.taps.values() if tap.person is person]
    return words(" ".join([*shown[chat], *answers])) - vocabulary(language)


@pytest.mark.parametrize(
    "names",
    [
        {"a_b": "a_b", "<b>&": "<b>&", "{0}": "{0}", "{ $name }": "{ $name }", "\u3164": "Player"},
        {
            HEBREW: f"\u2068{HEBREW}\u2069",
            "🎉" * 64: "🎉🎉🎉…🎉",
            "Ana": "Ana",
            "Ana ": "Ana (2)",
        },
    ],
    ids=["markup", "scripts"],
)
async def test_names_are_shown_as_typed_on_distinct_rows(party, telegram, names):
    club = await party(*(name.strip(" ") for name in names)).open()
    assert ", ".join(names.values()) in as_read(await club.board())
    await club.deal()
    rows = [row for row in as_read(await club.board()).splitlines() if " cards · " in row]
    assert [row.split(" ", 1)[1].split(" · ")[0] for row in rows] == list(names.values())
    rows = [
        row for row in as_read(await club.hand(club.people[0])).splitlines() if " cards · " in row
    ]
    assert [row.split(" · ")[0] for row in rows] == list(names.values())[1:]

    await club.finish(10, *[45] * (len(names) - 1))
    result = club.group.newest(lambda message: message.photo)
    for message in (result, await club.ask(club.people[0], "/top")):
        assert [name for name in names.values() if name not in message.text] == []
    assert telegram.refused == []


async def test_titles_are_shown_as_typed(party, telegram):
    titles = {
        "a_b <b>& {0}": "a_b <b>& {0}",
        "\u200b": "Your group",
        HEBREW: f"\u2068{HEBREW}\u2069",
        "🎉" * 64: "🎉" * 12 + "…",
    }
    for typed, shown in titles.items():
        club = await party(1, title=typed).open()
        assert (
            as_read(await club.hand(club.people[0])).splitlines()[0] == f"You have a seat · {shown}"
        )
    assert telegram.refused == []


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
@pytest.mark.virtual_time
async def test_a_whole_game_has_no_stray_english(party, telegram, language):
    shown = everything_shown(telegram)
    club = await party(2, language=language, title="Xy").deal()

    await play_with_timeouts(club)

    assert any("⏰" in text for text in shown[club.group])
    assert strays(club, shown, club.group, language) == set()
    for person in club.people:
        assert strays(club, shown, person.private, language, person) == set()


@pytest.mark.virtual_time
async def test_a_french_player_at_an_english_table_reads_french(party, telegram):
    shown = everything_shown(telegram)
    club = party(2, title="Xy")
    ana, ben = club.people
    ben.language = "fr-CA"
    await club.deal()
    await club.tap(ben, "My cards", await club.board())

    await play_with_timeouts(club)

    assert strays(club, shown, club.group, "en") == set()
    assert strays(club, shown, ana.private, "en", ana) == set()
    assert strays(club, shown, ben.private, "fr", ben) == set()
    assert "fold" in strays(club, shown, ana.private, "fr")
