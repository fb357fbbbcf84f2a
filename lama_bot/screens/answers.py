"""Pop-up answers to taps. Telegram does not rate-limit them, so they also show the game's state."""

from collections.abc import Sequence
from math import ceil

from engine import Card, Move, Moved, View, worth
from lama_bot.chats.messages import Answer, Explained
from lama_bot.chats.table_view import TableView
from lama_bot.locales import Voice
from lama_bot.screens.cards import face, holding, last_own_move, your_cards
from lama_bot.screens.names import table_name
from lama_bot.screens.play.hand import headline, may_move, why_a_move_is_missing
from lama_bot.tables.refusals import Refusal
from lama_bot.tables.room import Phase


def refused(say: Voice, refusal: Refusal, bot: str) -> Answer:
    reason = say(f"why-{refusal.why}", bot=f"@{bot}")
    if isinstance(refusal, Explained):
        return Answer(f"{reason}\n{refusal.postscript.text}", refusal.postscript.alert)
    return Answer(reason)


def slow_down(say: Voice, seconds: float, is_day_spent: bool) -> str:
    """The wait is rounded up, so that a person who waits that long is not refused again."""
    if seconds <= 60:
        time = say("clock-seconds", count=ceil(seconds))
    elif seconds <= 3600:
        time = say("clock-minutes", count=ceil(seconds / 60))
    else:
        time = say("clock-hours", count=ceil(seconds / 3600))
    return say("enough-for-today" if is_day_spent else "slow-down", time=time)


def moved(say: Voice, made: Moved, held: Sequence[Card], in_group: View | None) -> Answer:
    """`held` is the hand before the move. `in_group` is the view after it, if the round goes on."""
    if made.move.card:
        text = say("you-played", card=face(made.move.card))
    elif made.drawn:
        text = say("you-drew", card=face(made.drawn))
    else:
        text = say("you-took", points=worth(held))
    # A person who plays from the group sees their hand only in these pop-ups.
    cards = [your_cards(say, in_group)] if in_group and made.move is not Move.FOLD else []
    return Answer("\n".join([text, *cards]))


def fold_price(say: Voice, table: TableView, view: View) -> Answer:
    on_screen = Voice(table.options.language)("button-fold")
    return Answer(say("fold-again", points=worth(view.hand), button=on_screen), alert=True)


def my_cards(say: Voice, table: TableView, view: View) -> Answer:
    if table.phase is Phase.BREAK:
        return Answer(say("between-rounds"), alert=True)
    missing = why_a_move_is_missing(say, view) if may_move(table, view) else ""
    cards, cost = holding(say, view)
    lines = [_state(say, table, view), cards, missing or cost, table_name(say, table.number)]
    return Answer("\n".join(filter(None, lines)), alert=True)


def how_things_stand(say: Voice, table: TableView, view: View, in_group: bool) -> Answer:
    """The game's state, added to a refused move, since the tapped message may be out of date."""
    if table.phase is Phase.BREAK:
        return Answer(say("between-rounds"))
    cards = [your_cards(say, view)] if in_group else []
    return Answer("\n".join([_state(say, table, view), *cards]), alert=in_group)


def drawn_already(say: Voice, view: View, in_group: bool) -> Answer | None:
    """Repeat the drawn card, since the pop-up for a second tap on Draw hides the first pop-up."""
    _, card = last_own_move(view)
    cards = [your_cards(say, view)] if in_group else []
    return Answer("\n".join([say("last-drawn", card=face(card)), *cards])) if card else None


def _state(say: Voice, table: TableView, view: View) -> str:
    return f"{say('top-card-is', top=face(view.top))} {headline(say, table, view)}"
