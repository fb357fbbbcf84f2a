"""What several of the page's screens share: words, buttons, seats and score sheets."""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from engine import Card, Move, RoundEnded
from engine.game import BLACK_TOKEN
from lama_bot.chats.messages import Button
from lama_bot.locales import Voice
from lama_bot.offers import actions, button_data
from lama_bot.offers.button_data import Action
from lama_bot.offers.offers import Offer, Spot
from lama_bot.offers.page_actions import ShowSettings
from lama_bot.screens.buttons import Link, Links, link
from lama_bot.screens.dialogs import TICK, Dialog, sentence
from lama_bot.screens.names import apart, seat_names
from lama_bot.screens.plain import card_name
from lama_bot.screens.play.scores import how_it_ended
from lama_bot.screens.replies import rules_by_part
from lama_bot.tables.seats import Presence, Seat

Json = dict[str, Any]

REACTIONS = ("👏", "😮", "😂", "😭", "🤔", "🦙")
TAKE_A_SEAT = (actions.Join, actions.TakeSeat, actions.Rematch, actions.Invite)
# The messages `page-<name>` that have nothing to fill in. A page gets them all when it opens.
FIXED_WORDS = (
    *("yes", "you", "back", "menu", "close", "react", "hide-reactions", "show-reactions"),
    *("previous-move", "next-move", "next-mistake", "chart", "scores", "sound"),
    *("sound-on", "sound-off", "draw-again", "other-turn"),
)


def as_text(part: object) -> orjson.Fragment:
    """For a part that is sent often. The text is copied, since orjson's own is oversized."""
    return orjson.Fragment(orjson.dumps(part).decode())


def words(say: Voice) -> Json:
    fixed = {name: say(f"page-{name}") for name in FIXED_WORDS}
    borrowed = {
        "title": say("button-card-table"),
        "cancel": say("button-cancel"),
        "rules": say("button-rules"),
        "credit": say("credit"),
        "my-games": say("page-my-games"),
        "settings": say("page-settings"),
    }
    return {
        "type": "words",
        "language": say.language,
        "direction": "rtl" if say.is_right_to_left else "ltr",
        "words": fixed | borrowed,
        "cards": {str(card.value): card_name(say, card) for card in Card},
        "rules": rules_by_part(say),
        "reactions": REACTIONS,
        "settings": ShowSettings().data,
    }


def tap(label: str, action: Action, is_main: bool = False) -> Json:
    """A button that does what the same button does in a chat."""
    button = {"label": label, "tap": action.data, "main": is_main}
    return button | {"seats": True} if isinstance(action, TAKE_A_SEAT) else button


def of_offer(say: Voice, offer: Offer) -> Json:
    label, is_main = sentence(say, offer.label), offer.spot in (Spot.WAY_IN, Spot.NEXT)
    if offer.not_yet:
        return {"label": label, "why": say(f"why-{offer.not_yet}", bot=""), "main": is_main}
    return tap(TICK * offer.is_chosen + label, offer.action, is_main)


def offers_at(say: Voice, offers: Sequence[Offer], *spots: Spot) -> list[Json]:
    """In the order of the spots."""
    return [of_offer(say, offer) for spot in spots for offer in offers if offer.spot is spot]


def laid_out(say: Voice, offers: Sequence[Offer]) -> Json:
    """The usual layout: a row of buttons that ends with the main one, and the rest under Menu."""
    return {
        "buttons": offers_at(say, offers, Spot.IN_SIGHT, Spot.WAY_IN, Spot.NEXT),
        "menu": offers_at(say, offers, Spot.MENU),
    }


def dialog(shown: Dialog) -> Json:
    def of_button(button: Button) -> Json:
        label = button.text.removeprefix(TICK)
        is_chosen = label != button.text
        return {
            "label": label,
            "tap": button.callback_data,
            "main": bool(button.style),
            "chosen": is_chosen,
        }

    rows = [
        {
            "caption": row.caption,
            "meaning": row.meaning,
            "buttons": [of_button(one) for one in row.buttons if one],
        }
        for row in shown.rows
    ]
    return {
        "title": shown.title,
        "lines": shown.lines,
        "rows": [row for row in rows if row["buttons"]],
        "closesItself": any(_closes(one) for row in shown.rows for one in row.buttons if one),
        "hasSoundSwitch": shown.has_sound_switch,
    }


def _closes(button: Button) -> bool:
    action = button_data.read(button.callback_data or "")
    is_done = isinstance(action, actions.ShowMenu) and action.menu is actions.Menu.NONE
    return is_done or isinstance(action, actions.Dismiss)


def list_screen(target: str, sections: Iterable[tuple[str, list[Json]]], **fields: object) -> Json:
    """A screen of lists, each with its title. An empty list is left out."""
    listed = [{"title": title, "rows": rows} for title, rows in sections if rows]
    return {"type": "games", "target": target, "sections": listed, "buttons": [], **fields}


def go_to(label: str, target: str, is_main: bool = False) -> Json:
    """A button that shows another screen."""
    return {"label": label, "show": target, "main": is_main}


def link_to(label: str, address: str, is_main: bool = False) -> Json:
    """A button that opens a link of Telegram's."""
    return {"label": label, "url": address, "main": is_main}


def call_me(say: Voice, links: Links, room: str) -> Json:
    """For somebody who has not let the bot write: Start in the private chat does."""
    return link_to(say("page-call-me"), link(links.bot, Link.HAND, room))


def person(name: str, is_computer: bool) -> Json:
    """The page draws a robot itself, so a computer's name loses its emoji."""
    return {"name": name.replace("🤖 ", "") if is_computer else name, "bot": is_computer}


def people(say: Voice, seats: Sequence[Seat]) -> list[Json]:
    named = zip(seats, seat_names(say, seats), strict=True)
    return [person(name, seat.presence is Presence.COMPUTER) for seat, name in named]


def points(say: Voice, score: int) -> Json:
    return {"points": say("points-short", count=score), "tokens": divmod(score, BLACK_TOKEN)}


def move_in_brief(say: Voice, move: Move) -> str:
    if move.card:
        return say("page-played", card=card_name(say, move.card))
    return say("last-drew") if move is Move.DRAW else say("cards-folded")


def move_in_full(say: Voice, name: str, move: Move) -> str:
    if move.card:
        return say("news-played", name=name, card=card_name(say, move.card))
    return say(f"news-{move}", name=name)


def sheet(say: Voice, ended: RoundEnded, people: Sequence[Json], limit: int) -> Json:
    """`people` are those who played the round, by seat."""
    rows = [
        {
            **one,
            "cards": ended.hands[seat],
            "note": say("page-went-out") if seat == ended.went_out else "",
            "gain": apart(say, f"{ended.points[seat]:+}") if ended.points[seat] else "",
            "paid": divmod(max(0, ended.points[seat]), BLACK_TOKEN),
            "score": ended.scores[seat],
            "share": min(1, ended.scores[seat] / max(limit, *ended.scores)),
        }
        for seat, one in enumerate(people)
    ]
    return {
        "round": ended.round,
        "title": how_it_ended(say, ended, [one["name"] for one in people]),
        "rows": rows,
        "note": say("page-sheet-note", limit=limit),
    }
