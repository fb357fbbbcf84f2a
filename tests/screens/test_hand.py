import re

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Card, Move
from lama_bot.locales import Voice
from lama_bot.screens.names import label
from lama_bot.tables.play import presence, turns
from lama_bot.tables.room import Phase
from tests.screens.positions import (
    NAMES,
    buttons,
    dealt,
    hand_of,
    holding,
    move_of,
    page_of_lobby,
    tables,
    waiting,
)


@settings(max_examples=80)
@given(tables(), st.booleans())
def test_a_hand_offers_exactly_the_legal_moves_and_only_on_its_turn(table, first_is_away):
    if first_is_away and table.is_open:
        presence.replace(table, 0, 0)
    for index, seat in enumerate(table.seats):
        may_move = table.phase is Phase.PLAYING and seat.presence == "here"
        offered = filter(None, map(move_of, buttons(hand_of(table, index))))
        assert sorted(offered) == sorted(table.view(index).legal if may_move else ())


@settings(max_examples=80)
@given(tables())
def test_only_cards_and_the_price_of_folding_show_a_digit_or_the_lama(table):
    for index in range(len(table.seats)):
        for button in buttons(hand_of(table, index)):
            move, shown = move_of(button), re.findall(r"\d|🦙", button.text)
            if move and move.card:
                assert shown == ["🦙" if move.card is Card.LAMA else move]
            elif move is not Move.FOLD:
                assert shown == []


def test_what_fits_stands_right_above_the_cards():
    text = hand_of(holding(dealt(), [1, 4, 4, 7]), 0).html
    assert "Play 3️⃣ or 4️⃣\nYour cards: 1️⃣ 4️⃣ 4️⃣ 🦙\nWorth 1 + 4 + 10 = 15" in text


def test_a_long_hand_is_counted():
    text = hand_of(holding(dealt(), [1] * 8 + [2] + [7] * 3), 0).html
    assert "Your cards: 1️⃣×8 2️⃣ 🦙×3\n" in text


def test_somebody_alone_in_a_lobby_is_told_what_to_do():
    assert "add a bot" not in page_of_lobby(waiting(["Ana", "Ben"])).html
    assert "add a bot" in page_of_lobby(waiting(["Ana"])).html


@settings(max_examples=60)
@given(tables())
def test_a_hand_leads_with_its_news_and_marks_the_readers_row(table):
    for index, seat in enumerate(table.seats if table.phase is Phase.PLAYING else ()):
        say, lines = Voice(table.options.language), hand_of(table, index).html.splitlines()
        assert (say("your-turn") in lines[0]) == (index == table.game.turn)
        own = say("name-you", name=label(say, seat.name))
        assert sum(own in line for line in lines) == 1


def test_every_move_since_the_last_turn_is_listed_at_six_seats():
    table = dealt(NAMES)
    reader = table.game.turn
    for _ in NAMES:
        turns.move(table, table.game.turn + 1, table.turn, Move.DRAW, 0)

    news = hand_of(table, reader).html.partition("Since your last turn:\n")[2].split("\n\n")[0]

    others = [*NAMES[reader + 1 :], *NAMES[:reader]]
    assert news.splitlines() == [f"{name} drew a card" for name in others]
