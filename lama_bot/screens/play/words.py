"""A hand message for screen readers. It starts with the turn and the moves that can be typed."""

from copy import copy
from typing import TypeVar

from engine import Move, View, worth
from lama_bot.chats.messages import Screen, dotted, screen
from lama_bot.chats.table_view import TableView
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens import game_names
from lama_bot.screens.buttons import NO_PAGE, Links, button
from lama_bot.screens.cards import face, holding
from lama_bot.screens.names import capitalised, row
from lama_bot.screens.plain import card_name, plain, without_emoji
from lama_bot.screens.play import board, hand, scores
from lama_bot.tables.events import Happening
from lama_bot.tables.records.result import Result
from lama_bot.tables.room import Phase
from lama_bot.tables.seats import Seat, SeatHolder

NEWS_ON_LINES = 6
MOST_NEWS = 40  # A player who folds early can miss more moves than fit in a message.
N = TypeVar("N", Seat, SeatHolder)


def hand_in_words(table: TableView, view: View, links: Links = NO_PAGE) -> Screen:
    table = readable(table)
    say, usual = Voice(table.contacts[view.seat].language), hand.hand(table, view, links)
    if table.phase is not Phase.PLAYING or not hand.may_move(table, view):
        return plain(say, usual)
    game = game_names.of_hand(say, table, view.seat)
    opening = [
        hand.headline(say, table, view),
        f"{capitalised(game)}.",
        say("top-card-is", top=face(view.top)),
    ]
    moves = [
        button(move_name(say, view, move), actions.Play(table.id, table.turn, move))
        for move in view.legal
        if move.card
    ]
    text = screen(
        [" ".join([*opening, legal_moves(say, view)]), *holding(say, view)],
        [hand.drawn(say, table, view), hand.why_a_move_is_missing(say, view)],
        _since_last_turn(say, table, view.seat),
        [*hand.last_round(say, table, view), hand.auto_played(say, table, view.seat)],
        [
            dotted(board.round_title(say, table), *hand.unusual_options(say, table)),
            *_rows(say, table, view.seat),
        ],
        [board.time_left(table)],
        [hand.lesson(say, table, view)],
    )
    *upper_rows, last_row = usual.keyboard
    by_data = {move.callback_data: move for move in moves}
    last_row = tuple(by_data.get(other.callback_data, other) for other in last_row)
    return plain(say, Screen(text.html, (*upper_rows, last_row)))


def result_in_words(table: TableView, view: View, links: Links = NO_PAGE) -> Screen:
    """The result for screen readers, with one button a row."""
    say, result = (
        Voice(table.contacts[view.seat].language),
        scores.result(readable(table), view.seat, links),
    )
    buttons = tuple((one,) for row_of_buttons in result.keyboard for one in row_of_buttons)
    return plain(say, result._replace(keyboard=buttons))


def legal_moves(say: Voice, view: View) -> str:
    return say("words-legal", moves="; ".join(move_name(say, view, move) for move in view.legal))


def move_name(say: Voice, view: View, move: Move) -> str:
    return (
        say("words-fold", points=worth(view.hand)) if move is Move.FOLD else typed_move(say, move)
    )


def typed_move(say: Voice, move: Move) -> str:
    """A move's name, when its game is not known."""
    if move.card:
        return say("words-play", card=card_name(say, move.card))
    return say("words-draw") if move is Move.DRAW else say("review-fold")


def readable(table: TableView) -> TableView:
    """Return a copy whose names have no emoji. A name that is all emoji gets the default one."""

    def spoken(named: N) -> N:
        return named.model_copy(update={"name": without_emoji(named.name)})

    table = copy(table)
    table.drawn = table.kept = {}  # What has been drawn has the usual names.
    table.seats = [spoken(seat) for seat in table.seats]
    table.scored = [spoken(holder) for holder in table.scored]
    table.result = Result(
        [one._replace(holder=spoken(one.holder)) for one in table.result.placings]
    )
    return table


def _rows(say: Voice, table: TableView, reader: int) -> list[str]:
    return [
        row(say, name, board.cards_held(say, table, n), say("points", count=table.game.scores[n]))
        for n, name in enumerate(board.marked_names(say, table, reader))
    ]


def _since_last_turn(say: Voice, table: TableView, index: int) -> list[str]:
    """List the events since the player's last move. Include that move if it was made for them."""
    names, news = board.names_at(say, table), table.news
    own = [n for n, item in enumerate(news) if hand.is_move_of(item, index)]
    own = own[: max(0, len(own) - len(table.recap(index).auto_played))]
    if own:
        was_their_own = news[own[-1]].what is Happening.MOVED
        news = news[own[-1] + was_their_own :]
    lines = [board.news_line(say, item, names) for item in news[-MOST_NEWS:]]
    if not lines:
        return []
    heading = say("since-your-turn" if own else "since-the-deal")
    left_out = "…" if len(news) > MOST_NEWS else ""
    return [heading, *(lines if len(lines) <= NEWS_ON_LINES else [dotted(left_out, *lines)])]
