from random import Random

from hypothesis import given, settings

import engine
from engine import Move
from lama_bot.locales import Voice
from lama_bot.screens import answers
from lama_bot.screens.buttons import Links
from lama_bot.screens.play import advice
from lama_bot.screens.play.board import board
from tests.screens.positions import answer_to, hand_of, redealt, tables


def all_that_is_shown(table, index):
    say, public, view = Voice(table.options.language), table.public(), table.view(index)
    shown = [
        hand_of(table, index),
        advice.tip(say, view),
        answers.my_cards(say, public, view),
        answers.fold_price(say, public, view),
        answers.how_things_stand(say, public, view, True),
        *(
            answer_to(say, table, move)
            for move in view.legal
            if move is not Move.DRAW  # The card drawn is theirs to see.
        ),
    ]
    if view.legal:
        shown.append(advice.hint(say, view, engine.chances(view)))
    return shown


@settings(max_examples=60)
@given(tables())
def test_a_player_learns_nothing_of_the_cards_that_they_may_not_see(table):
    for index in range(len(table.seats)):
        other = redealt(table, index, Random(index))
        assert all_that_is_shown(other, index) == all_that_is_shown(table, index)


@settings(max_examples=60)
@given(tables())
def test_the_group_learns_nothing_of_any_hand(table):
    public, other = table.public(), redealt(table, None, Random(0)).public()
    assert board(other, Links("bot")) == board(public, Links("bot"))
