"""A player's private message: the whole table, their cards, and their moves.

A notification shows only the first line, so that line says the most important thing.

On the player's turn there are three rows of buttons, with Fold in the middle row. Otherwise there
is one row. So a late tap never hits Fold, whether an edit moves the message's top or its bottom.
"""

from engine import Move, View, worth
from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.chats.state import TableView
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import NO_PAGE, Links, button, history_buttons, journal_button
from lama_bot.screens.cards import face, holding, last_own_move
from lama_bot.screens.lobby import options
from lama_bot.screens.names import holder_names, seat_names, whereabouts
from lama_bot.screens.play import advice, board, scores
from lama_bot.tables.play.public import News
from lama_bot.tables.room import MOVES, Ending, Happening, Phase, Presence, Seat

NEWS_ON_LINES = 6
MOST_NEWS = 40  # A player who folds early can miss more moves than fit in a message.


def hand(table: TableView, view: View, links: Links = NO_PAGE) -> Screen:
    seat = table.seats[view.seat]
    say = Voice(table.contacts[view.seat].language)
    where = whereabouts(say, table.place, table.number)
    card_table = links.private_button(say, table.id)
    if table.phase is Phase.ENDED:
        return _ended(say, table, view, where, card_table)
    if seat.presence is Presence.LEFT:
        way_back = board.back_button(say, table, seat.presence)
        keyboard = [[journal_button(say, table.id), way_back]]
        return screen([dotted(say("you-left"), where)], keyboard=keyboard)
    if table.phase is Phase.BREAK:
        return _between_rounds(say, table, view, where, card_table)
    level = options.named(say, "level", table.options.level) if table.solo else ""
    return screen(
        [dotted(bold(headline(say, table, view)), where, board.time_left(table))],
        [dotted(board.round_title(say, table), level), *board.rows(say, table, view.seat)],
        [] if table.solo else last_round(say, table, view),
        since_last_turn(say, table, view.seat),
        [*board.what_fits(say, table), *holding(say, view), drawn(say, table, view)],
        [why_a_move_is_missing(say, view) if may_move(table, view) else ""],
        [lesson(say, table, view)],
        keyboard=_keyboard(say, table, view, card_table),
    )


def may_move(table: TableView, view: View) -> bool:
    is_here = table.seats[view.seat].presence is Presence.HERE
    return bool(view.legal) and is_here and table.phase is Phase.PLAYING


def headline(say: Voice, table: TableView, view: View) -> str:
    """The player's status in one line, such as "Your turn" or "You folded"."""
    presence = table.seats[view.seat].presence
    if table.phase is Phase.PAUSED:
        return say("paused")
    if presence is not Presence.HERE:
        return say("you-left" if presence is Presence.LEFT else "you-are-away")
    if view.legal:
        return say("your-last-call" if table.warned else "your-turn")
    if view.folded[view.seat]:
        return say("you-folded")
    return say("their-turn", name=seat_names(say, table.seats)[view.turn])


def why_a_move_is_missing(say: Voice, view: View) -> str:
    fits = any(move.card for move in view.legal)
    no_draw = "" if view.can_draw else say("last-one-in" if view.pile_size else "pile-empty")
    return " ".join(filter(None, ["" if fits else say("nothing-fits"), no_draw]))


def since_last_turn(say: Voice, table: TableView, index: int) -> list[str]:
    """List the events since the player's last move. Include that move if it was made for them."""
    names, news = seat_names(say, table.seats), table.news
    own = [n for n, item in enumerate(news) if _is_move_of(item, index)]
    if own:
        was_their_own = news[own[-1]].what is Happening.MOVED
        news = news[own[-1] + was_their_own :]
    lines = [board.news_line(say, item, names) for item in news[-MOST_NEWS:]]
    if not lines:
        return []
    heading = say("since-your-turn" if own else "since-the-deal")
    left_out = "…" if len(news) > MOST_NEWS else ""
    return [heading, *(lines if len(lines) <= NEWS_ON_LINES else [dotted(left_out, *lines)])]


def _is_move_of(news: News, index: int) -> bool:
    return news.seat == index and news.what in MOVES


def _between_rounds(
    say: Voice, table: TableView, view: View, where: str, card_table: Button | None
) -> Screen:
    ended = view.sheets[-1]
    (title, how), rows = scores.round_ended(say, table, ended, view.seat)
    go_on = button(say("button-go-on"), actions.NextRound(table.id, ended.round), style="success")
    way_on = go_on if table.solo else _way_back(say, table, table.seats[view.seat])
    return screen(
        [dotted(title, where), how],
        rows,
        [scores.last_move_if_made_for_somebody(say, table)],
        ["" if table.solo else say("next-round-soon")],
        [say("tip-score", limit=view.limit) if table.tutored else ""],
        keyboard=[[card_table, journal_button(say, table.id), way_on]],
    )


def _ended(
    say: Voice, table: TableView, view: View, where: str, card_table: Button | None
) -> Screen:
    if table.ending is Ending.FINISHED:
        title = scores.winners(say, table)
        rest = scores.round_ended(say, table, view.sheets[-1], view.seat)
    else:
        [title], *rest = scores.cut_short(say, table, view.seat)
    again = scores.rematch_button(say, table) if table.ending is not Ending.REMOVED else None
    return screen(
        [dotted(title, where)],
        *rest,
        keyboard=[
            [card_table, *history_buttons(say, table.id)],
            [again, _options_button(say, table)],
        ],
    )


def last_round(say: Voice, table: TableView, view: View) -> list[str]:
    is_own_round = table.scored[view.seat].user == table.seats[view.seat].user
    if not view.sheets or last_own_move(view)[0] or not is_own_round:
        return []
    ended = view.sheets[-1]
    how = scores.how_it_ended(say, ended, holder_names(say, table.scored))
    points = ended.points[view.seat]
    cost = say("you-returned", points=-points) if points < 0 else say("you-took", points=points)
    return [say("last-round", how=how), cost]


def drawn(say: Voice, table: TableView, view: View) -> str:
    _, card = last_own_move(view)
    took_over = News(view.seat, Happening.TOOK_SEAT)
    own = [news for news in table.news if news == took_over or _is_move_of(news, view.seat)]
    return say("you-drew", card=face(card)) if card and took_over not in own[-1:] else ""


def lesson(say: Voice, table: TableView, view: View) -> str:
    if table.tutored:
        return advice.tip(say, view)
    return say("in-short") if table.contacts[view.seat].newcomer and not table.solo else ""


def _keyboard(
    say: Voice, table: TableView, view: View, card_table: Button | None
) -> list[list[Button | None]]:
    rules = button(say("button-rules"), actions.Rules())
    journal, settings = journal_button(say, table.id), _options_button(say, table)
    way_back = _way_back(say, table, table.seats[view.seat])
    is_crowded = card_table and (settings or way_back)  # A phone fits three labels in a row.
    tools = [card_table, journal, None if is_crowded else rules, settings]
    if not may_move(table, view):
        return [[*tools, way_back]]
    # Fold shares its row, so that it is small and harder to hit by mistake.
    beside_fold = button(say("button-hint"), actions.Hint(table.id)) if table.solo else rules
    price = say("button-fold-price", points=worth(view.hand))
    fold = button(price, actions.Play(table.id, table.turn, Move.FOLD))
    moves = [board.move_button(say, table, move) for move in view.legal if move is not Move.FOLD]
    if not moves:  # Keep a last row, so that Fold does not move to where the player usually taps.
        moves = [button(say("button-no-move"), actions.MyCards(table.id))]
    return [[tool for tool in tools if tool is not beside_fold], [beside_fold, fold], [*moves]]


def _options_button(say: Voice, table: TableView) -> Button | None:
    show = actions.ShowOptions(table.id, True)
    return button(say("button-options"), show) if table.solo else None


def _way_back(say: Voice, table: TableView, seat: Seat) -> Button | None:
    if table.phase is Phase.PAUSED:
        return board.resume_button(say, table)
    absent = seat.misses or seat.presence is Presence.AWAY
    return board.back_button(say, table, seat.presence) if absent else None
