import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from engine import Card, Move, worth
from lama_bot.chats.messages import Explained, dotted
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens import answers, cards
from lama_bot.screens.lobby.options import CHOICES, named
from lama_bot.screens.names import a_few, seat_names, table_name, title
from lama_bot.screens.play import advice
from lama_bot.tables.refusals import Why
from tests.screens.positions import answer_to, dealt, holding, tables
from tests.support.catalogues import messages, placeholders

LONGEST_BOT = "b" * 32
WIDE_NAMES = ("😀" * 64, "W" * 64, "م" * 64, "e" + "\u0301" * 63, "e" + "\U000e0100" * 63)
WIDE_HANDS = ([*Card, 1, 2, 3], [*Card] * 7)
REFUSED_MOVES = (
    *(Why.PAUSED, Why.OLD_BUTTON, Why.STAND_IN, Why.NOT_YOUR_TURN, Why.FOLDED),
    *(Why.CANNOT_DRAW, Why.NOT_HELD, Why.DOES_NOT_FIT),
)
# The messages of any topic that can answer a tap alone.
ANSWER = re.compile(
    r"(why|done|told|closed)-.*|verdict-(allowed|refused)|host-is-asked|slow-down|cannot-save-tap"
    r"|rules-in-brief|ask-start-anyway|already-over|question-outdated|between-rounds"
)


def too_long(texts):
    return [text for text in texts if len(text.encode("utf-16-le")) > 2 * 200]


@pytest.mark.parametrize("language", LANGUAGES)
def test_answers_about_a_hand_are_never_cut_short(language):
    say, texts = Voice(language), []
    for name in WIDE_NAMES:
        for hand in WIDE_HANDS:
            table = holding(dealt([name] * 2, language), hand)
            view = table.view(0)
            for move in view.legal:
                texts.append(answer_to(say, table, move).text)
                texts.append(advice.hint(say, view, dict.fromkeys(view.legal, 0.999) | {move: 1}))
            texts.append(say("done-took-seat", points=39) + "\n" + cards.holding(say, view)[0])
            texts.append(answers.fold_price(say, table.public(), view).text)
            for seen in (view, replace(view, turn=1, legal=())):
                texts.append(answers.my_cards(say, table.public(), seen).text)
                state = answers.how_things_stand(say, table.public(), seen, True)
                texts += [answers.refused(say, Explained(w, state), "").text for w in REFUSED_MOVES]
    assert too_long(texts) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_other_answers_are_never_cut_short(language):
    say, texts = Voice(language), []
    ids = set(filter(ANSWER.fullmatch, messages("en")))
    assert {"why-quota-spent", "why-not-kept", "done-review", *(f"why-{w}" for w in Why)} <= ids
    choices = [named(say, option, value) for option in CHOICES for value in CHOICES[option]]
    for wide in WIDE_NAMES:
        widest = {
            "bot": f"@{LONGEST_BOT}",
            "button": "W" * 20,
            "group": title(say, wide),
            "id": str(-(2**52)),
            "name": seat_names(say, dealt([wide] * 2).seats)[1],
            "names": a_few(say, [wide] * 24),
            "option": max(choices, key=len),
            "points": 39,
            "time": say("clock-minutes", count=59),
        }
        for id in ids:
            text = say(id, **{name: widest[name] for name in placeholders(messages("en")[id])})
            texts.append(dotted(text, table_name(say, 4)) if id.startswith("told-") else text)
    assert too_long(texts) == []


@settings(max_examples=120)
@given(tables())
def test_what_a_hint_says_is_true(table):
    game, view = table.game, table.view(table.game.turn)
    others = (held for index, held in enumerate(game.hands) if index != view.seat)
    unseen = [*game.pile, *(card for held in others for card in held)]
    cost = worth(view.hand)
    dearer = sum(worth([*view.hand, card]) > cost for card in unseen)
    for move in view.legal:
        hint = advice.fact(Voice("en"), view, move)
        numbers = [int(n) for n in re.findall(r"\d+\b(?!\ufe0f)", hint)]
        left = Counter(view.hand) - Counter([move.card])
        if "last card" in hint:
            assert answer_to(table, move).sheets[-1].went_out == view.seat
        elif "drops by" in hint:
            assert numbers == [cost - worth(left)]
        elif "still hold" in hint:
            assert (numbers, worth(left)) == ([left[move.card]], cost)
        elif "add nothing" in hint:
            assert numbers == [len(unseen), len(unseen) - dearer]
        elif "cost more" in hint:
            assert numbers == [cost, dearer, len(unseen)]
        else:
            assert "cannot draw" in hint
            assert (numbers, Move.DRAW in view.legal) == ([cost], False)
