"""A round as everybody sees it: the group's message."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Card, Move
from lama_bot.chats.messages import Button, Screen, bold, dotted, mention, relative_time, screen
from lama_bot.chats.table_view import TableView, kept_between_moves
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.offers.offers import Spot
from lama_bot.screens.buttons import Links, button, journal_button
from lama_bot.screens.cards import face
from lama_bot.screens.dialogs import buttons_at
from lama_bot.screens.menus import menu_button
from lama_bot.screens.names import mentions, row, seat_names, table_name
from lama_bot.tables.events import Happening
from lama_bot.tables.options import ONE_ROUND
from lama_bot.tables.play.public import News
from lama_bot.tables.room import Phase
from lama_bot.tables.scene import Asker
from lama_bot.tables.seats import Presence, Seat

NEWS_SHOWN = 3
CARDS_A_ROW = 4
STOOD_IN = (Presence.AWAY, Presence.LEFT)


class _Buttons(NamedTuple):
    """All but the moves."""

    looking: Sequence[Button | None]
    journal: Button
    ways_in: Sequence[Button]
    others: Sequence[Button | None]


def board(table: TableView, links: Links) -> Screen:
    say, game = Voice(table.options.language), table.game
    names = names_at(say, table)
    paragraphs = [
        [bold(dotted(table_name(say, table.number), round_title(say, table)))],
        rows(say, table),
        [news_line(say, news, names) for news in table.news[-NEWS_SHOWN:]],
    ]
    looking, journal, ways_in, others = _buttons(say, table, links)
    if table.phase is Phase.PAUSED:
        return screen(*paragraphs, [bold(paused(say, table))], keyboard=[ways_in, others])
    whose_turn = dotted(say("their-turn", name=names[game.turn]), time_left(table))
    return screen(
        *paragraphs,
        [*what_fits(say, table), whose_turn, unreached(say, table)],
        [mentions(say, told_of_the_deal(table), table.seats)],
        keyboard=[
            *(_moves(say, table, looking) if table.has_keypad else [looking]),
            [journal, *ways_in],
            others,
        ],
    )


def on_pages(table: TableView, links: Links) -> Screen:
    """While everybody is on the card table. It says only what holds for the whole round."""
    say = Voice(table.options.language)
    looking, journal, ways_in, others = _buttons(say, table, links)
    named = zip(names_at(say, table), table.game.scores, strict=True)
    return screen(
        [bold(dotted(table_name(say, table.number), round_title(say, table)))],
        [row(say, name, say("points-short", count=points)) for name, points in named],
        [*_stood_in(say, table), say("on-the-card-table")],
        keyboard=[looking, [journal, *ways_in], others],
    )


@kept_between_moves
def names_at(say: Voice, table: TableView) -> Sequence[str]:
    return seat_names(say, table.seats)


@kept_between_moves
def _buttons(say: Voice, table: TableView, links: Links) -> _Buttons:
    offers = table.offers_in_group()
    in_sight = buttons_at(say, offers, Spot.NEXT, Spot.IN_SIGHT)
    return _Buttons(
        looking=[_my_cards(say, table), links.group_button(say, table.id)],
        journal=journal_button(say, table.id),
        ways_in=buttons_at(say, offers, Spot.WAY_IN),
        others=[*in_sight, menu_button(say, table.id, offers)],
    )


def call(table: TableView) -> Screen:
    """A turn notice for a player with no private chat. The table may have scrolled out of view."""
    say = Voice(table.options.language)
    name = _mention(say, table, table.game.turn)
    news = say("call-last" if table.warned else "call-turn", name=name)
    return screen(
        [dotted(news, table_name(say, table.number), time_left(table)), *what_fits(say, table)],
        keyboard=_moves(say, table, [_my_cards(say, table), journal_button(say, table.id)]),
    )


def call_back(table: TableView, index: int) -> Screen:
    say = Voice(table.options.language)
    name, is_removed = _mention(say, table, index), table.seats[index].user in table.removed
    news = say("news-removed", name=name) if is_removed else say("call-away", name=name)
    pause = paused(say, table) if table.phase is Phase.PAUSED and not is_removed else ""
    offers = table.offers_in_private(Asker(table.seats[index].user or 0))
    return screen(
        [dotted(news, table_name(say, table.number)), pause],
        keyboard=[buttons_at(say, offers, Spot.WAY_IN)],
    )


def without_private_chat(table: TableView) -> list[Seat]:
    seats = zip(table.seats, table.contacts, strict=True)
    return [
        seat for seat, one in seats if seat.is_playing and not (one.reachable or one.saw_the_end)
    ]


def told_of_the_deal(table: TableView) -> list[Seat]:
    """Whom the group's message mentions until the first move. A championship has its own."""
    if table.move_count or table.heat:
        return []
    seats = zip(table.seats, table.contacts, strict=True)
    called = [seat for seat, one in seats if one.called_for or seat.user in table.on_pages]
    return [seat for seat in without_private_chat(table) if seat not in called]


def paused(say: Voice, table: TableView) -> str:
    return say("paused-briefly") if table.pauses_briefly else say("paused")


def unreached(say: Voice, table: TableView) -> str:
    name = names_at(say, table)[table.game.turn] if table.is_unreached else ""
    return name and say("unreached", name=name)


@kept_between_moves
def round_title(say: Voice, table: TableView) -> str:
    game = table.game
    if game.limit == ONE_ROUND:
        return say("only-round")
    return say("round-title", round=game.round, limit=game.limit)


def what_fits(say: Voice, table: TableView) -> list[str]:
    top = table.game.top
    return [
        say("top-card", top=face(top), pile=table.game.pile_size),
        say("what-fits", top=face(top), next=face(top.next)),
    ]


def time_left(table: TableView) -> str:
    return f"⏱\xa0{relative_time(table.deadline)}" if table.deadline else ""


def marked_names(say: Voice, table: TableView, reader: int | None) -> list[str]:
    names = enumerate(names_at(say, table))
    return [say("name-you", name=name) if index == reader else name for index, name in names]


def rows(say: Voice, table: TableView) -> list[str]:
    """A row for each seat, then a line for each seat that a stand-in plays."""
    names = names_at(say, table)
    seats = (_row(say, table, index, name) for index, name in enumerate(names))
    return [*seats, *_stood_in(say, table)]


@kept_between_moves
def _stood_in(say: Voice, table: TableView) -> Sequence[str]:
    return [
        say(
            "news-removed" if seat.user in table.removed else f"stood-in-{seat.presence}", name=name
        )
        for seat, name in zip(table.seats, names_at(say, table), strict=True)
        if seat.presence in STOOD_IN
    ]


def cards_held(say: Voice, table: TableView, index: int) -> str:
    game = table.game
    return (
        say("cards-folded")
        if game.folded[index]
        else say("cards-held", count=game.hand_sizes[index])
    )


def move_button(say: Voice, table: TableView, move: Move) -> Button:
    label = face(move.card) if move.card else say("button-draw")
    return button(label, actions.Play(table.id, table.turn, move))


def news_line(say: Voice, news: News, names: Sequence[str]) -> str:
    name = names[news.seat]
    if news.move is None:
        return say(f"news-{news.what}", name=name)
    if news.move.card:
        line = say("news-played", name=name, card=face(news.move.card))
    else:
        line = say(f"news-{news.move}", name=name)
    return line if news.what is Happening.MOVED else say(f"news-{news.what}", move=line)


def _moves(
    say: Voice, table: TableView, looking: Sequence[Button | None]
) -> list[Sequence[Button | None]]:
    """Buttons for all moves, in fixed positions, since the group's message may be out of date."""
    moves = [move_button(say, table, move) for move in (*(c.move for c in Card), Move.DRAW)]
    fold = button(say("button-fold"), actions.Play(table.id, table.turn, Move.FOLD))
    return [moves[:CARDS_A_ROW], moves[CARDS_A_ROW:], [*looking, fold]]


def _my_cards(say: Voice, table: TableView) -> Button:
    return button(say("button-my-cards"), actions.MyCards(table.id), style="primary")


def _mention(say: Voice, table: TableView, index: int) -> str:
    user = table.seats[index].user
    assert user
    return mention(user, names_at(say, table)[index])


def _row(say: Voice, table: TableView, index: int, name: str) -> str:
    game = table.game
    mark = "💤" if game.folded[index] else "▶️" if index == game.turn else "▫️"
    points = say("points-short", count=game.scores[index])
    return row(say, f"{mark} {name}", cards_held(say, table, index), points)
