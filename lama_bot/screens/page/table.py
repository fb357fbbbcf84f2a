"""A table on the page. Like a hand in the chat, it is built from views only."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine import Move, View
from lama_bot.chats.messages import dotted
from lama_bot.chats.table_view import TableView, kept_between_moves
from lama_bot.locales import Voice
from lama_bot.offers.offers import Offer, Spot
from lama_bot.offers.page_actions import ShowScores
from lama_bot.screens import daily, records
from lama_bot.screens.buttons import Link, Links
from lama_bot.screens.game_names import game_name
from lama_bot.screens.names import holder_names, whereabouts
from lama_bot.screens.page import parts
from lama_bot.screens.page.own_cards import own_cards
from lama_bot.screens.page.parts import Json
from lama_bot.screens.page.pointers import pointer
from lama_bot.screens.plain import card_name, card_names_for_faces
from lama_bot.screens.play import advice, board, hand, scores
from lama_bot.tables.events import Happening
from lama_bot.tables.room import Ending, Phase
from lama_bot.tables.seats import Presence

CARDS_UNDER_THE_TOP = 2
_IN_PLAY = (Phase.PLAYING, Phase.PAUSED)


class Reader(NamedTuple):
    say: Voice
    view: View | None  # None for somebody who watches.
    is_invited_again: bool = False  # To a rematch.


class Shared:
    """What every reader of one language is sent of a table. It is drawn once for all of them."""

    def __init__(self, say: Voice, table: TableView) -> None:
        self.table, self._say = table, say
        heading, self._seats = _for_the_round(say, table)
        seats = [_seat(say, table, index, one) for index, one in enumerate(self._seats)]
        self._state = heading | {
            "turn": table.turn,
            "seats": parts.as_text(seats),
            "moveCount": table.move_count,
        }
        if _is_in_play(table):
            self._state |= _round_in_play(say, table, self._seats)
        self._new_moves: dict[int | None, list[Json]] = {}

    def state(self, moves_seen: int | None, now: float) -> Json:
        """`moves_seen` is None for a page that has just opened."""
        table = self.table
        if moves_seen not in self._new_moves:
            self._new_moves[moves_seen] = _new_moves(self._say, table, moves_seen, self._seats)
        state = self._state | {"moves": self._new_moves[moves_seen]}
        if _is_in_play(table):
            left = table.deadline and max(0, table.deadline - now)
            state["clock"] = table.deadline and {"left": left, "of": table.time_allowed}
        return state


def personal(table: TableView, reader: Reader) -> Json:
    """What one reader has on top of the shared state, apart from the `controls`."""
    view = reader.view
    own: Json = {
        "target": f"{Link.TABLE if view else 'watch'}_{table.id}",
        "me": view.seat if view else None,
    }
    if _is_in_play(table):
        own |= _own_part(reader.say, table, view)
    if table.phase is Phase.ENDED:
        own["result"] = _result(table, reader)
    if table.phase is Phase.BREAK or table.ending is Ending.FINISHED:
        own["sheet"] = _sheet(table, reader)
    return own


def _is_in_play(table: TableView) -> bool:
    """During a break the engine has already dealt the next round, and none of that is sent."""
    return table.phase in _IN_PLAY


@kept_between_moves
def _for_the_round(say: Voice, table: TableView) -> tuple[Json, list[Json]]:
    """What no move changes: of the table, and of each seat."""
    name = game_name(say, table, None, None) if table.solo else ""
    where = name or whereabouts(say, table.place, table.number)
    heading = {
        "type": "table",
        "id": table.id,
        "title": dotted(_round_title(say, table), where),
        "round": table.game.round,
        "scores": ShowScores(table.id).data,
    }
    people = zip(parts.people(say, table.seats), table.seats, table.game.scores, strict=True)
    seats = [
        person
        | parts.points(say, score)
        | {"away": say("page-away") if seat.presence in board.STOOD_IN else ""}
        for person, seat, score in people
    ]
    return heading, seats


def _round_title(say: Voice, table: TableView) -> str:
    if table.phase is Phase.BREAK:
        return say("round-title", round=len(table.game.sheets), limit=table.game.limit)
    return board.round_title(say, table)


def _seat(say: Voice, table: TableView, index: int, for_the_round: Json) -> Json:
    game, last = table.game, table.last_move_by_seat.get(index)
    return for_the_round | {
        "cards": game.hand_sizes[index],
        "held": say("cards-held", count=game.hand_sizes[index]),
        "folded": game.folded[index],
        "last": _last_move(say.language, last.move, last.what) if last and last.move else None,
    }


@cache
def _last_move(language: str, move: Move, how: Happening) -> Json:
    """The result is shared, and must not be changed."""
    say, is_late = Voice(language), how is Happening.TIMED_OUT
    text = parts.move_in_brief(say, move)
    return {
        "move": move,
        "card": move.card,
        "isLate": is_late,
        "text": say("news-timed-out", move=text) if is_late else text,
    }


def _new_moves(say: Voice, table: TableView, seen: int | None, people: list[Json]) -> list[Json]:
    unseen = 0 if seen is None else table.move_count - seen
    return [
        {
            "seat": seat,
            "move": move,
            "card": move.card,
            "text": parts.move_in_full(say, people[seat]["name"], move),
        }
        for seat, move in table.last_moves(unseen)
    ]


def _round_in_play(say: Voice, table: TableView, people: list[Json]) -> Json:
    game, is_paused = table.game, table.phase is Phase.PAUSED
    whose_turn = say("their-turn", name=people[game.turn]["name"])
    return {
        "onTurn": None if is_paused else game.turn,
        "discards": game.discards[-1 - CARDS_UNDER_THE_TOP :],
        "topLabel": say("top-card-is", top=card_name(say, game.top)),
        "pile": game.pile_size,
        "pileLabel": dotted(say("button-draw"), str(game.pile_size)),
        "status": board.paused(say, table) if is_paused else whose_turn,
    }


def _own_part(say: Voice, table: TableView, view: View | None) -> Json:
    own: Json = {}
    if view:
        presence = table.seats[view.seat].presence
        if presence is not Presence.HERE or view.folded[view.seat]:
            own["status"] = hand.headline(say, table, view)
        if presence is not Presence.LEFT:
            own |= own_cards(say, table, view) | _tip(say, table, view)
    if table.is_unreached and not (view and view.seat == table.game.turn):
        own |= {"tip": board.unreached(say, table), "tipAt": None}
    return own


def _tip(say: Voice, table: TableView, view: View) -> Json:
    seat = view.seat
    if happened := dotted(hand.auto_played(say, table, seat), hand.made_for_them(say, table, seat)):
        return {"tip": card_names_for_faces(say, happened)}
    return pointer(say, view, hand.may_move(table, view)) if _is_taught(table, view) else {}


def _is_taught(table: TableView, view: View) -> bool:
    is_ordinary_solo = table.solo and not table.daily
    return table.tutored if is_ordinary_solo else table.contacts[view.seat].is_learning


def _sheet(table: TableView, reader: Reader) -> Json:
    say, view, game = reader.say, reader.view, table.game
    people = [
        parts.person(name, holder.computer)
        for holder, name in zip(table.scored, holder_names(say, table.scored), strict=True)
    ]
    sheet = parts.sheet(say, game.sheets[-1], people, game.limit)
    if view and table.scored[view.seat].user == table.seats[view.seat].user:
        sheet["rows"][view.seat]["me"] = True
    if view and _is_taught(table, view):
        sheet["note"] = advice.score_tip(say, game.limit)
    sheet["status"] = "" if table.solo or table.ending else say("next-round-soon")
    return sheet


def _result(table: TableView, reader: Reader) -> Json:
    say, view = reader.say, reader.view
    user = table.seats[view.seat].user if view else None
    rows = [
        {
            **parts.person(name, placing.holder.computer),
            "seat": placing.holder.seat,
            "rank": placing.rank + 1,
            "won": placing.won,
            "me": user is not None and placing.holder.user == user,
            "score": table.game.scores[placing.holder.seat],
        }
        for placing, name in scores.ranked(say, table)
    ]
    is_finished, verdict = table.ending is Ending.FINISHED, scores.verdict(say, table)
    return {
        "title": verdict if is_finished else say(f"closed-{table.ending}"),
        "rows": rows,
        "notes": [
            *([] if is_finished else [verdict]),
            *scores.remarks(say, table),
            *filter(None, [scores.running_score(say, table), records.rating_moves(say, table)]),
            *filter(None, daily.result(say, table.daily) if table.daily else []),
            *records.new_feats(say, table, view.seat if view else None),
            *([say("invited")] if reader.is_invited_again else []),
        ],
    }


def controls(table: TableView, reader: Reader, offers: Sequence[Offer], links: Links) -> Json:
    """The buttons other than moves: those in sight, and those under Menu."""
    say, view, id = reader.say, reader.view, table.id
    in_sight = parts.offers_at(say, offers, Spot.NEXT, Spot.WAY_IN, Spot.IN_SIGHT)
    in_menu = parts.offers_at(say, offers, Spot.MENU)
    is_over = table.phase is Phase.ENDED
    if table.heat:
        target = f"watch_{table.heat.championship}"
        standings = parts.go_to(say("championship-standings"), target, is_main=is_over)
        (in_sight if is_over else in_menu).insert(0, standings)
    if is_over:
        if view and table.move_count and not table.daily:
            in_sight.append(parts.go_to(say("button-review"), f"{Link.REPLAY}_{id}"))
        if (share := daily.share_button(say, table.daily, links)) and share.url:
            in_sight.append(parts.link_to(share.text, share.url))
        return {"buttons": in_sight, "menu": in_menu}
    if view and not table.contacts[view.seat].reachable:
        is_needed = table.options.is_slow or not table.place
        (in_sight if is_needed else in_menu).append(parts.call_me(say, links, id))
    # There is room for one button. Under a score sheet, it must be one that moves the game on.
    room = int(table.phase is not Phase.BREAK or any(one["main"] for one in in_sight))
    return {"buttons": in_sight[:room], "menu": [*in_sight[room:], *in_menu]}
