"""Tables in mid-game, made without a bot."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

import engine
from engine import Card, Move, Rules
from lama_bot.chats import sounds
from lama_bot.chats.questions import Question
from lama_bot.chats.state import ChatState, Contact, Place
from lama_bot.chats.table_view import TableView
from lama_bot.locales import LANGUAGES
from lama_bot.screens import answers
from lama_bot.screens.lobby.lobby import in_group
from lama_bot.screens.play.hand import hand
from lama_bot.tables.deal import tables_of_lobby
from lama_bot.tables.events import Milestone
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.options import Options
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Phase
from lama_bot.tables.seats import PersonSeat

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")


class Waiting(Lobby):
    """A lobby with its chat state."""

    chat: ChatState


class Position(Table):
    """A table with its chat state."""

    chat: ChatState

    def public(self):
        return TableView(self, self.chat)

    def follow(self, events):
        sounds.follow(self, self.chat, events, self.since)


def waiting(names=NAMES[:2], language="en", solo=False, **options):
    """Seat n is user n + 1."""
    options = Options(**{"language": language, "clock": 60} | options)
    chat = ChatState(place=None if solo else Place(chat=-1))
    lobby = Waiting(id="t", options=options, since=0, max_tables=1 if solo else 4, chat=chat)
    for user, name in enumerate(names, 1):
        lobby.join(PersonSeat(user=user, name=name), 0)
        chat.contacts[user] = Contact(language=language)
    return lobby


def lobby_in_group(lobby):
    return in_group(lobby, lobby.chat)


def dealt(names=NAMES[:2], language="en", seed="seed", solo=False, rules=Rules.BASIC, **options):
    lobby = waiting(names, language, solo, rules=rules, **options)
    [table] = tables_of_lobby(lobby, lambda size: seed, 0, solo)
    table = Position(**dict(table), chat=lobby.chat)
    table.tutored = solo
    table.follow([Milestone.DEALT, *turns.begin_turn(table, 0)])
    return table


def play_on(table, steps, rng):
    for _ in range(steps):
        if table.phase in (Phase.BREAK, Phase.PAUSED):
            turns.begin_turn(table, 0)
        elif table.is_open:
            index = table.game.turn
            legal = table.view(index).legal
            move = rng.choice([legal[0], legal[0], *legal])
            turns.move(table, index + 1, table.turn, move, 0)
    return table


@st.composite
def tables(draw):
    seed = draw(st.integers(0, 10**6))
    table = dealt(
        NAMES[: draw(st.integers(2, 6))],
        draw(st.sampled_from(LANGUAGES)),
        str(seed),
        draw(st.booleans()),
        draw(st.sampled_from(Rules)),
    )
    return play_on(table, Random(seed).randrange(120), Random(seed))


def holding(table, cards, top=3):
    """Put the first seat on turn with these cards."""
    hands = (tuple(map(Card, sorted(cards))), *table.game.hands[1:])
    table.game = replace(table.game, hands=hands, discards=(Card(top),), turn=0)
    return table


def redealt(table, viewer, rng):
    """The same table, but for the cards that `viewer` may not see. None is an onlooker."""
    game = table.game
    others = [index for index in range(len(game.hands)) if index != viewer]
    hidden = [*game.pile, *(card for index in others for card in game.hands[index])]
    rng.shuffle(hidden)
    hands = tuple(
        tuple(sorted(hidden.pop() for _ in held)) if index in others else held
        for index, held in enumerate(game.hands)
    )
    moves = tuple(
        m._replace(drawn=rng.choice(list(Card))) if m.drawn and m.seat != viewer else m
        for m in game.moves
    )
    game = replace(game, hands=hands, pile=tuple(hidden), moves=moves, seed="another")
    return table.model_copy(update={"game": game})


def hand_of(table, index):
    return hand(table.public(), table.view(index))


def buttons(screen):
    return [button for row in screen.keyboard for button in row]


def move_of(button):
    kind, *_, last = (button.callback_data or ":").split(":")
    return Move(last) if kind == "m" else None


def answer_to(say, table, move):
    """The pop-up for a move that is made from the group."""
    index = table.game.turn
    after, (made, *_) = engine.apply(table.game, index, move)
    view = engine.view(after, index) if after.sheets == table.game.sheets else None
    return answers.moved(say, made, table.game.hands[index], view)


def question_of(action, scene, user):
    return Question.about(action, scene, user, 0, "q", None)
