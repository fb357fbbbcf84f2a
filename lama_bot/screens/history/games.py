"""A person's latest games. The Journal and Review buttons open the selected game."""

from typing import NamedTuple

from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import Link, button, history_buttons, link
from lama_bot.screens.names import direction_mark, holder_names, title
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.model import DAY, HOUR, MINUTE

LISTED = 10
IN_A_ROW = 5
MOST_FRIENDS = 5


class _Row(NamedTuple):
    number: int
    game: KeptGame
    is_chosen: bool


def games(say: Voice, kept: list[KeptGame], user: int, now: float, chosen: str = "") -> Screen:
    """`kept` is newest first. The newest game is selected, unless `chosen` names another."""
    if not kept:
        return screen([say("games-none")])
    if chosen not in (game.id for game in kept):
        chosen = kept[0].id
    rows = [_Row(number, game, game.id == chosen) for number, game in enumerate(kept, 1)]
    picks = [
        button(f"{'✓ ' * row.is_chosen}{row.number}", actions.PickGame(row.game.id))
        for row in rows
        if len(rows) > 1
    ]
    return screen(
        [bold(say("games-title")), say("games-help") if picks else ""],
        *(_lines(say, row, user, now) for row in rows),
        keyboard=[
            picks[:IN_A_ROW],
            picks[IN_A_ROW:],
            history_buttons(say, chosen),
            [rematch_button(say, row.game) for row in rows if row.is_chosen],
        ],
    )


def ended(say: Voice, game: KeptGame, user: int, now: float) -> Screen:
    """For somebody who follows the link of a game that is over."""
    return screen(
        [say("already-over"), in_a_line(say, game, user, now)],
        keyboard=[history_buttons(say, game.id), [rematch_button(say, game)]],
    )


def in_a_line(say: Voice, game: KeptGame, user: int, now: float) -> str:
    when = age(say, now - game.ended_at)
    return dotted(company(say, game, user), when, own_result(say, game, user))


def rematch_button(say: Voice, game: KeptGame) -> Button | None:
    has_rematch = game.terms and not game.terms.solo
    return button(say("button-rematch"), actions.Rematch(game.id)) if has_rematch else None


def by_link(say: Voice, bot: str) -> Screen:
    """The reply in a group: a link to the private chat, since a person's games are private."""
    open_them = Button(say("command-games"), url=link(bot, Link.GAMES, "all"))
    return screen([say("games-by-link")], keyboard=[[open_them]])


def _lines(say: Voice, row: _Row, user: int, now: float) -> list[str]:
    game = row.game
    heading = f"{direction_mark(say)}{row.number}. {company(say, game, user)}"
    return [
        bold(f"✓ {heading}") if row.is_chosen else heading,
        f"{age(say, now - game.ended_at)} · {own_result(say, game, user)}",
    ]


def company(say: Voice, game: KeptGame, user: int) -> str:
    if game.daily_day is not None:
        return say("name-daily")
    if game.title is not None:
        return title(say, game.title)
    friends = [holder for holder in game.holders if not holder.computer and holder.user != user]
    return ", ".join(holder_names(say, friends[:MOST_FRIENDS])) or say("games-solo")


def own_result(say: Voice, game: KeptGame, user: int) -> str:
    own = max(number for number, holder in enumerate(game.holders) if holder.user == user)
    return say(f"games-{game.outcomes[own]}", points=game.scores[game.holders[own].seat])


def age(say: Voice, seconds: float) -> str:
    """How long ago, rather than a date, since the bot does not know people's time zones."""
    if seconds < HOUR:
        return say("games-minutes-ago", count=max(int(seconds // MINUTE), 0))
    if seconds < DAY:
        return say("games-hours-ago", count=int(seconds // HOUR))
    return say("games-days-ago", count=int(seconds // DAY))
