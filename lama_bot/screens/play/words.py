"""A hand message for screen readers. It starts with the turn and the moves that can be typed."""

from copy import copy
from typing import TypeVar

from engine import Move, View, worth
from lama_bot.chats.messages import Screen, screen
from lama_bot.chats.state import TableView
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import NO_PAGE, Links, button
from lama_bot.screens.cards import face, holding
from lama_bot.screens.names import row, whereabouts
from lama_bot.screens.plain import card_name, plain, without_emoji
from lama_bot.screens.play import board, hand, scores
from lama_bot.tables.records.result import Result
from lama_bot.tables.room import Phase, Seat, SeatHolder

N = TypeVar("N", Seat, SeatHolder)


def hand_in_words(table: TableView, view: View, links: Links = NO_PAGE) -> Screen:
    table = readable(table)
    say, usual = Voice(table.contacts[view.seat].language), hand.hand(table, view, links)
    if table.phase is not Phase.PLAYING or not hand.may_move(table, view):
        return plain(say, usual)
    opening = [hand.headline(say, table, view), say("top-card-is", top=face(view.top))]
    moves = [
        button(move_name(say, view, move), actions.Play(table.id, table.turn, move))
        for move in view.legal
        if move.card
    ]
    text = screen(
        [" ".join([*opening, legal_moves(say, view)]), *holding(say, view)],
        [hand.drawn(say, table, view), hand.why_a_move_is_missing(say, view)],
        hand.since_last_turn(say, table, view.seat),
        hand.last_round(say, table, view),
        [board.round_title(say, table), *_rows(say, table, view.seat)],
        [row(say, whereabouts(say, table.place, table.number), board.time_left(table))],
        [hand.lesson(say, table, view)],
    )
    *upper_rows, last_row = usual.keyboard
    by_data = {move.callback_data: move for move in moves}
    last_row = tuple(by_data.get(other.callback_data, other) for other in last_row)
    return plain(say, Screen(text.html, (*upper_rows, last_row)))


def result_in_words(table: TableView, view: View) -> Screen:
    """The result for screen readers. It includes the last round, as no chart or hand is shown."""
    table = readable(table)
    say, result = Voice(table.contacts[view.seat].language), scores.result(table, view.seat)
    sheet = screen(*scores.round_ended(say, table, view.sheets[-1], view.seat))
    offered = (*result.keyboard, *hand.hand(table, view).keyboard)
    buttons = dict.fromkeys(one for line in offered for one in line)
    return plain(say, Screen(f"{result.html}\n\n{sheet.html}", tuple((one,) for one in buttons)))


def legal_moves(say: Voice, view: View) -> str:
    return say("words-legal", moves="; ".join(move_name(say, view, move) for move in view.legal))


def move_name(say: Voice, view: View, move: Move) -> str:
    if move.card:
        return say("words-play", card=card_name(say, move.card))
    return say("words-draw") if move is Move.DRAW else say("words-fold", points=worth(view.hand))


def readable(table: TableView) -> TableView:
    """Return a copy whose names have no emoji. A name that is all emoji gets the default one."""

    def spoken(named: N) -> N:
        return named.model_copy(update={"name": without_emoji(named.name)})

    table = copy(table)
    table.seats = [spoken(seat) for seat in table.seats]
    table.scored = [spoken(holder) for holder in table.scored]
    table.result = Result(
        [one._replace(holder=spoken(one.holder)) for one in table.result.placings]
    )
    return table


def _rows(say: Voice, table: TableView, reader: int) -> list[str]:
    game = table.game
    return [
        row(
            say,
            name,
            say("cards-folded") if game.folded[n] else say("cards-held", count=game.hand_sizes[n]),
            say("points", count=game.scores[n]),
        )
        for n, name in enumerate(board.marked_names(say, table, reader))
    ]
