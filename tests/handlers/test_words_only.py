"""Playing with a screen reader."""

import asyncio
from dataclasses import replace

import pytest
import regex

from engine import Move
from lama_bot.handlers.gates.allowance import PER_MINUTE
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens.play import typed_moves, words
from lama_bot.tables.play import presence
from lama_bot.tables.room import Ending
from tests.screens.positions import dealt, holding
from tests.support.chatting import from_bot, replies, saying, switch_to_words
from tests.support.party import solo
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time

# Pictures, arrows and symbols, except the minus sign, which a screen reader says.
EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{RI}\u20e3\ufe0f\u2190-\u2211\u2213-\u2bff]")


def heard_by(person):
    """Fills with each change to their chat, and that message's text and labels."""
    heard = []

    def note(change, message):
        if message.from_bot and change != "delete":
            heard.append((change, "\n".join([message.text, *(b.label for b in message.buttons)])))

    person.private.watch(note)
    return heard


async def type_to_the_end(club, person):
    """Type back the first move that each message offers."""
    say, turns = Voice(person.language), 0
    before, after = say("words-legal", moves="|").split("|")
    while (table := await club.settle()).is_open:
        mover = club.telegram.people[table.on_turn.user]
        hand = await club.hand(mover)
        if mover is person:
            assert hand.text.startswith(say("your-turn"))
            offered = hand.text.splitlines()[0].partition(before)[2].removesuffix(after)
            person.say(person.private, offered.split("; ")[0])
            turns += 1
        else:
            await mover.press(hand, hand.button("Fold").data)
        await club.until(lambda later, table=table: later.game != table.game)
    await quiet(club.host)
    assert table.ending is Ending.FINISHED
    return turns


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_solo_game_is_typed_to_its_end_in_one_new_message_a_turn(host, telegram, language):
    ana = telegram.person("Ana", language)
    await switch_to_words(host, ana)
    heard = heard_by(ana)
    game = await solo(host, ana)
    await game.change(lambda table: setattr(table, "game", replace(table.game, limit=20)))

    turns = await type_to_the_end(game, ana)

    assert {change for change, _ in heard} == {"send"}
    assert len(heard) in (turns + 1, turns + 2)  # With the result, and a deal that is not her turn.
    assert [text for _, text in heard if EMOJI.search(text)] == []


async def test_no_emoji_reaches_them_from_a_group_full_of_them(party, host):
    club = party("Ana", "🎉🇫🇷", title="🃏 Club 1️⃣")
    ana = club.people[0]
    await switch_to_words(host, ana)
    heard = heard_by(ana)
    await club.deal(bots=1)
    await club.rig((3, 6, 7))
    answers = [(await ana.tap(club.group, label)).text for label in ("My cards", "5️⃣")]

    await type_to_the_end(club, ana)
    for command in ("/start", "/rules", "/stats", "/privacy", "/help", "/language"):
        await club.ask(ana, command, ana.private)
    await club.people[1].tap(club.group, "Rematch")
    await ana.private.until(saying("A rematch is waiting"))

    assert list(filter(EMOJI.search, (*answers, *(text for _, text in heard)))) == []
    assert any("Player, 3 cards" in text for _, text in heard)
    assert not any(message.photo for message in ana.private.messages)


@pytest.mark.parametrize("listener", [0, 1])
async def test_names_lose_their_emoji_for_them_alone(party, host, listener):
    club = party("Ana", "Ben", "Cy 🎉")
    await switch_to_words(host, club.people[listener])
    await club.deal()

    hands = [(await club.hand(person)).text for person in club.people[:2]]

    assert ["🎉" in hand for hand in hands] == [seat != listener for seat in (0, 1)]
    assert "🎉" in (await club.board()).text


@pytest.fixture
async def club(party, host):
    club = party(2)
    await switch_to_words(host, club.people[0])
    return await (await club.deal()).rig((4, 4, 7))


async def test_a_turn_opens_with_what_matters_and_its_buttons_are_words(club):
    hand = await club.hand(club.people[0])

    assert hand.text.splitlines()[:2] == [
        "Your turn! Friday club. Top card 3. You can type: play 4; draw; fold for 14 points.",
        "Your cards: 4, 4, Lama",
    ]
    assert [button.label for button in hand.keyboard[-1]] == ["play 4", "Draw"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("pass", "to draw or to fold"),
        ("drow", "no move that I know"),
        ("4 draw", "no move"),
        ("5", "does not fit"),
    ],
)
async def test_a_word_that_is_no_legal_move_gets_the_list_each_time(club, typed, why):
    ana = club.people[0]

    for _ in range(2):
        reason, legal = (await club.ask(ana, typed, ana.private)).text.splitlines()
        assert (why in reason, legal) == (
            True,
            "Friday club. You can type: play 4; draw; fold for 14 points.",
        )
    assert await club.cards(ana) == [4, 4, 7]


async def test_a_move_typed_twice_or_before_its_turn_is_made_once(club):
    ana, ben = club.people

    assert (await club.ask(ana, "4", ana.private)).text == "You played 4, Friday club"
    assert "Ben's turn" in (await club.ask(ana, "4", ana.private)).text
    await asyncio.sleep(5)
    await ben.tap(ben.private, "Draw")
    ana.say(ana.private, "4", age=4)
    assert await ana.private.until(saying("typed before"))

    assert await club.cards(ana) == [4, 7]


@pytest.mark.settings(LAMA_RATE_PRIVATE="60")
async def test_a_typed_move_is_made_even_past_ones_allowance(club):
    ana = club.people[0]
    for _ in range(2 * PER_MINUTE):
        ana.say(ana.private, "/rules")
    await asyncio.sleep(0.5)

    ana.say(ana.private, "four")

    await club.until(lambda table: table.game.moves)


async def test_typing_anything_takes_ones_seat_back(club):
    ana = club.people[0]
    await club.rig((4, 4, 7), turn=1)
    await club.change(lambda table: presence.replace(table, 0, table.since))
    await ana.private.until(saying("A bot is playing for you"))

    assert (await club.ask(ana, "I am here", ana.private)).text.startswith("Ben's turn")


async def test_others_who_type_a_move_are_told_how(club):
    ben = club.people[1]

    assert "Words only in /settings" in (await club.ask(ben, "draw", ben.private)).text


async def test_it_can_be_switched_off_in_mid_game(club, host):
    ana = club.people[0]

    await switch_to_words(host, ana)

    assert from_bot(ana.private)[-1].button("4️⃣")


@pytest.mark.parametrize(
    ("typed", "move"),
    {
        " Four. ": "4",
        "PLAY 4!": "4",
        "4️⃣": "4",
        "٤": "4",
        "４": "4",
        "je joue le cinq": "5",
        "🦙": "lama",
        "Llama": "lama",
        "Je me retire": "fold",
        "Fold · 15": "fold",
        "Pioché": "draw",
        "7": None,
        "4 5": None,
        "do not draw": None,
        "play": None,
        "4 " * 100: None,
    }.items(),
)
def test_a_move_is_read_as_people_type_it(typed, move):
    assert typed_moves.read(typed) == move


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_offered_can_be_typed_and_no_language_contradicts_another(language):
    say, view = Voice(language), holding(dealt(), [1, 7]).view(0)

    for move in Move:
        for typed in (words.move_name(say, view, move), *say(f"typed-{move}").split()):
            assert typed_moves.read(typed, language) is move, typed
            assert typed_moves.read(typed) in (move, None), typed
    assert typed_moves.read(say("button-draw")) is Move.DRAW
    assert typed_moves.read(say("button-fold-price", points=11)) is Move.FOLD


async def test_a_move_sent_twice_at_once_is_made_once(club):
    ana = club.people[0]
    await club.rig((3, 3, 5), folded=[1])

    for _ in range(2):
        ana.say(ana.private, "3")

    await ana.private.until(saying("typed before"))
    assert await club.cards(ana) == [3, 5]


async def test_a_typed_move_is_for_the_game_last_heard_of_and_never_a_guess(club, host):
    ana = club.people[0]
    await asyncio.sleep(5)
    alone = await (await solo(host, ana)).rig((4, 4, 7))
    await asyncio.sleep(5)
    await replies(host, ana, club.group, "/hand")

    await replies(host, ana, ana.private, "4")
    assert (await club.cards(ana), await alone.cards(ana)) == ([4, 7], [4, 4, 7])

    await club.tap(club.people[1], "Draw")
    await asyncio.sleep(5)
    await alone.rig((4, 4, 7))
    assert "Which game?" in (await club.ask(ana, "4", ana.private)).text
