"""A player's private message: the whole table, their cards, and their moves.

A notification shows only the first line, so that line says the most important thing.

On the player's turn there are three rows of buttons, with Fold in the middle row. Otherwise there
is one row. So a late tap never hits Fold, whether an edit moves the message's top or its bottom.
"""

from collections.abc import Sequence
from itertools import chain

from engine import Card, Move, Rules, View, worth
from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.chats.table_view import TableView, drawn_once, kept_between_moves
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.offers.offers import Spot
from lama_bot.screens import game_names
from lama_bot.screens.buttons import NO_PAGE, Links, button, journal_button
from lama_bot.screens.cards import face, last_own_move, your_cards
from lama_bot.screens.dialogs import buttons_at, in_rows, offer_button
from lama_bot.screens.lobby import options
from lama_bot.screens.menus import menu_button
from lama_bot.screens.names import direction_mark, holder_names, row
from lama_bot.screens.play import advice, board, scores
from lama_bot.tables.events import MOVES, Happening
from lama_bot.tables.play.public import News
from lama_bot.tables.room import Ending, Phase
from lama_bot.tables.scene import Asker
from lama_bot.tables.seats import Presence, Seat

LABELS_A_ROW = 3  # On a phone.
MOVES_TOLD = 6  # Of one seat, in a slow game.
USUAL_RIVALS = 3  # With this many or fewer, a hand has at most nine lines.


def hand(table: TableView, view: View, links: Links = NO_PAGE) -> Screen:
    seat = table.seats[view.seat]
    say = Voice(table.contacts[view.seat].language)
    where = game_names.of_hand(say, table, view.seat)
    if table.phase is Phase.ENDED:
        return _ended(table, view, links.private_button(say, table.id), links)
    if seat.presence is Presence.LEFT:
        keyboard = _keyboard(say, table, view, NO_PAGE)
        return screen([dotted(_why_not_playing(say, table, seat), where)], keyboard=keyboard)
    if table.phase is Phase.BREAK:
        return _between_rounds(say, table, view, where, links)
    heading = [
        dotted(bold(headline(say, table, view)), where, board.time_left(table)),
        _round(say, table, view.seat),
    ]
    rivals, notes = _rivals(say, table, view.seat), _notes(say, table, view)
    cards = [
        say("top-card", top=face(view.top), pile=view.pile_size),
        dotted(your_cards(say, view), drawn(say, table, view)),
    ]
    paragraphs = [heading, rivals, [*cards, *notes]]
    for _ in range(len(notes) - max(0, USUAL_RIVALS - len(rivals))):  # A note takes an empty line.
        paragraphs[:2] = [paragraphs[0] + paragraphs[1]]
    return screen(*paragraphs, keyboard=_keyboard(say, table, view, links))


@kept_between_moves
def _round(say: Voice, table: TableView, reader: int) -> str:
    own_points = say("you-have", points=say("points-short", count=table.game.scores[reader]))
    return dotted(board.round_title(say, table), own_points, *unusual_options(say, table))


def unusual_options(say: Voice, table: TableView) -> list[str]:
    rules, level = table.options.rules, table.options.level
    return [
        options.named(say, "rules", rules) if rules is not Rules.BASIC else "",
        options.named(say, "level", level) if table.solo else "",
    ]


def _rivals(say: Voice, table: TableView, reader: int) -> list[str]:
    """A row for each other seat, in the order in which they play after the reader."""
    count, rows = len(table.seats), []
    since = table.recap(reader).moves if _is_away_between_turns(table) else []
    for step in range(1, count):
        index = (reader + step) % count
        unseen = [move for seat, move in since if seat == index and move is not Move.FOLD]
        rows.append(_rival(say, table, index, _in_brief(say, unseen) if len(unseen) > 1 else ""))
    return rows


@drawn_once
def _rival(say: Voice, table: TableView, index: int, moves_unseen: str) -> str:
    name = board.names_at(say, table)[index]
    if table.seats[index].presence in board.STOOD_IN:
        name = say("name-stood-in", name=name)
    cards = board.cards_held(say, table, index)
    points = say("points-short", count=table.game.scores[index])
    moves = moves_unseen or _last_move(say, table, index)
    return row(say, "💤 " * table.game.folded[index] + name, cards, points, moves)


def _is_away_between_turns(table: TableView) -> bool:
    return table.options.is_slow and not table.solo


def _in_brief(say: Voice, moves: Sequence[Move]) -> str:
    told = (face(move.card) if move.card else say("last-drew") for move in moves[-MOVES_TOLD:])
    return "… " * (len(moves) > MOVES_TOLD) + f" {direction_mark(say)}".join(told)


def auto_played(say: Voice, table: TableView, seat: int) -> str:
    cards = table.recap(seat).auto_played if _is_away_between_turns(table) else []
    return say("auto-played", cards=_in_brief(say, cards)) if cards else ""


def made_for_them(say: Voice, table: TableView, seat: int) -> str:
    """The seat's last move, if a timeout or a stand-in made it."""
    own = table.last_move_by_seat.get(seat)
    if not own or own.what is Happening.MOVED:
        return ""
    return board.news_line(say, own, board.names_at(say, table))


def _last_move(say: Voice, table: TableView, index: int) -> str:
    news = table.last_move_by_seat.get(index)
    if not news or not news.move or news.move is Move.FOLD:
        return ""
    move = face(news.move.card) if news.move.card else say("last-drew")
    return f"⏰ {move}" if news.what is Happening.TIMED_OUT else move


def _notes(say: Voice, table: TableView, view: View) -> list[str]:
    """At most two lines: what has just happened to the reader, and help with this turn."""
    happened = dotted(
        "" if table.solo else " ".join(last_round(say, table, view)),
        auto_played(say, table, view.seat),
        made_for_them(say, table, view.seat),
    )
    missing = why_a_move_is_missing(say, view) if may_move(table, view) else ""
    help_now = " ".join(filter(None, [missing, lesson(say, table, view)]))
    if view.seat != view.turn:
        help_now = board.unreached(say, table) or help_now
    return [line for line in (happened, help_now) if line]


def may_move(table: TableView, view: View) -> bool:
    is_here = table.seats[view.seat].presence is Presence.HERE
    return bool(view.legal) and is_here and table.phase is Phase.PLAYING


def headline(say: Voice, table: TableView, view: View) -> str:
    """The player's status in one line, such as "Your turn" or "You folded"."""
    seat = table.seats[view.seat]
    if table.phase is Phase.PAUSED:
        return board.paused(say, table)
    if seat.presence is not Presence.HERE:
        return _why_not_playing(say, table, seat)
    if view.legal:
        return say("your-last-call" if table.warned else "your-turn")
    if view.folded[view.seat]:
        return say("you-folded")
    return say("their-turn", name=board.names_at(say, table)[view.turn])


def _why_not_playing(say: Voice, table: TableView, seat: Seat) -> str:
    if seat.user in table.removed:
        return say("why-removed-from-championship")
    return say("you-left" if seat.presence is Presence.LEFT else "you-are-away")


def why_a_move_is_missing(say: Voice, view: View) -> str:
    fits = any(move.card for move in view.legal)
    no_draw = "" if view.can_draw else say("last-one-in" if view.pile_size else "pile-empty")
    return " ".join(filter(None, ["" if fits else say("nothing-fits"), no_draw]))


def is_move_of(news: News, index: int) -> bool:
    return news.seat == index and news.what in MOVES


def _between_rounds(say: Voice, table: TableView, view: View, where: str, links: Links) -> Screen:
    ended = view.sheets[-1]
    (title, how), rows = scores.round_ended(say, table, ended, view.seat)
    return screen(
        [dotted(title, where), how],
        rows,
        [scores.last_move_if_made_for_somebody(say, table)],
        ["" if table.solo else say("next-round-soon")],
        [advice.score_tip(say, view.limit) if table.tutored else ""],
        keyboard=_keyboard(say, table, view, links),
    )


def _ended(table: TableView, view: View, card_table: Button | None, links: Links) -> Screen:
    """The ending without its picture: for a game cut short, a leaver, or somebody on a page."""
    if table.ending is Ending.FINISHED:
        ending = scores.result(table, view.seat, links)
    else:
        ending = scores.closed(table, view.seat)
    first_row, *other_rows = ending.keyboard
    return ending._replace(keyboard=(tuple(filter(None, [card_table, *first_row])), *other_rows))


def last_round(say: Voice, table: TableView, view: View) -> list[str]:
    if not view.sheets:
        return []
    is_unseen = _is_away_between_turns(table) and table.recap(view.seat).is_new_round
    if last_own_move(view)[0] and not is_unseen:
        return []
    if table.scored[view.seat].user != table.seats[view.seat].user:  # They have sat down since.
        return []
    ended = view.sheets[-1]
    how = scores.how_it_ended(say, ended, holder_names(say, table.scored))
    points = ended.points[view.seat]
    cost = say("you-returned", points=-points) if points < 0 else say("you-took", points=points)
    return [say("last-round", how=how), cost]


def drawn(say: Voice, table: TableView, view: View) -> str:
    card = drawn_card(table, view)
    return say("you-drew", card=face(card)) if card else ""


def drawn_card(table: TableView, view: View) -> Card | None:
    """The card that this seat's last move drew, unless that was before its person sat down."""
    _, card = last_own_move(view)
    if not (card and table.seats[view.seat].sat_down_at):
        return card
    took_over = News(view.seat, Happening.TOOK_SEAT)
    own = [news for news in table.news if news == took_over or is_move_of(news, view.seat)]
    return None if took_over in own[-1:] else card


def lesson(say: Voice, table: TableView, view: View) -> str:
    if table.tutored:
        return advice.tip(say, view)
    is_here = table.seats[view.seat].presence is Presence.HERE
    is_new = table.contacts[view.seat].newcomer and is_here and not table.solo
    # Where a lobby was split, each table has a leader, who may not know it.
    leads = table.number and not table.heat and table.seats[view.seat].user == table.leader
    is_first_turn = not view.sheets and not last_own_move(view)[0]
    lines = [
        say("daily-one-try") if table.daily and table.contacts[view.seat].newcomer else "",
        say("first-turn") if is_new else "",
        say("you-lead") if leads and is_first_turn else "",
    ]
    return " ".join(filter(None, lines))


@kept_between_moves
def _other_buttons(
    say: Voice, table: TableView, reader: int, links: Links
) -> tuple[Sequence[Button | None], Button]:
    """Those that are always in sight, and the one that gives advice on the reader's turn."""
    offers = table.offers_in_private(Asker(table.seats[reader].user or 0))
    hint = [offer for offer in offers if isinstance(offer.action, actions.Hint)]
    in_sight = [
        links.private_button(say, table.id),
        journal_button(say, table.id),
        *buttons_at(say, (offer for offer in offers if offer not in hint), Spot.IN_SIGHT),
        menu_button(say, table.id, offers),
        *buttons_at(say, offers, Spot.WAY_IN, Spot.NEXT),
    ]
    rules = button(say("button-rules"), actions.Rules())
    return in_sight, offer_button(say, hint[0]) if hint else rules


def _keyboard(
    say: Voice, table: TableView, view: View, links: Links
) -> list[Sequence[Button | None]]:
    in_sight, advice_button = _other_buttons(say, table, view.seat, links)
    if not may_move(table, view):
        return [in_sight]
    # Fold shares its row, so that it is small and harder to hit by mistake.
    top_row, *overflow = in_rows(in_sight, LABELS_A_ROW)
    price = say("button-fold-price", points=worth(view.hand))
    fold = button(price, actions.Play(table.id, table.turn, Move.FOLD))
    moves = [board.move_button(say, table, move) for move in view.legal if move is not Move.FOLD]
    if not moves:  # Keep a last row, so that Fold does not move to where the player usually taps.
        moves = [button(say("button-no-move"), actions.MyCards(table.id))]
    return [top_row, [*chain(*overflow), advice_button, fold], moves]
