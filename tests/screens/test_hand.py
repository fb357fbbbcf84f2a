import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Card, Move, Rules
from lama_bot.locales import Voice
from lama_bot.tables.play import presence, turns
from lama_bot.tables.room import Phase
from tests.screens.positions import (
    NAMES,
    buttons,
    dealt,
    hand_of,
    holding,
    lobby_in_group,
    move_of,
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


@pytest.mark.parametrize(
    ("how", "name"),
    [({}, "Your group"), ({"clock": 86400}, "Your group · 24 h"), ({"solo": True}, "Solo game")],
)
def test_the_first_line_says_which_game_it_is(how, name):
    table = holding(dealt(**how), [1, 4])

    assert hand_of(table, 0).html.startswith(f"<b>Your turn!</b> · {name} · ⏱")


def test_a_long_hand_is_counted():
    text = hand_of(holding(dealt(), [1] * 8 + [2] + [7] * 3), 0).html
    assert "Your cards: 1️⃣×8 2️⃣ 🦙×3\n" in text


def test_somebody_alone_in_a_lobby_is_told_what_to_do():
    assert "add a bot" not in lobby_in_group(waiting(["Ana", "Ben"])).html
    assert "add a bot" in lobby_in_group(waiting(["Ana"])).html


@settings(max_examples=150)
@given(tables(), st.booleans())
def test_a_hand_leads_with_its_news_and_has_nine_lines_at_four_seats(table, is_new):
    for index, seat in enumerate(table.seats if table.phase is Phase.PLAYING else ()):
        table.chat.contact(seat.user).newcomer, table.number = is_new, 2
        say, lines = Voice(table.options.language), hand_of(table, index).html.splitlines()

        assert (say("your-turn") in lines[0]) == (index == table.game.turn)
        assert len(lines) <= 5 + max(4, len(table.seats))


def test_each_rivals_row_has_their_last_move_in_the_order_of_play():
    table = holding(dealt(NAMES[:4], rules=Rules.OFFICIAL), [3, 4, 4, 7])
    table.game = replace(table.game, hands=(*table.game.hands[:3], (Card(4), Card(5))))
    for user, move in enumerate(("3", "draw", "fold", "4"), 1):
        turns.move(table, user, table.turn, Move(move), 0)

    assert hand_of(table, 0).html.splitlines()[1:] == [
        "Round 1 · to 40 · you have 0 pts · Rules: Official",
        "",
        "Ben · 7 cards · 0 pts · drew",
        "💤 Cy · folded · 0 pts",
        "Dee · 1 card · 0 pts · 4️⃣",
        "",
        "Top card 4️⃣ · 30 to draw",
        "Your cards: 4️⃣ 4️⃣ 🦙",
    ]
