"""Everything that the bot responds to."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from lama_bot.handlers import chat_events, history, personal, records, welcome
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import notices, opening, options, rematch, seating, starting
from lama_bot.handlers.play import hands, leaving, moves, picking, replacing, stopping
from lama_bot.handlers.updates import BotStatus, Departure, Event, Migration, Text
from lama_bot.screens import actions
from lama_bot.screens.actions import Action
from lama_bot.screens.buttons import Link
from lama_bot.tables.refusals import Answer
from lama_bot.tables.room import Room

Handler = Callable[[Context], Awaitable[None]]

FREE_TEXT = "free-text"  # The name for whatever is written in private, and is no command.

COMMANDS: dict[str, Handler] = {
    "lama": opening.on_lama,
    "table": partial(picking.on_command, command="table"),
    "hand": hands.on_hand,
    "leave": partial(picking.on_command, command="leave"),
    "stop": partial(picking.on_command, command="stop"),
    "replace": partial(picking.on_command, command="replace"),
    "stats": records.on_stats,
    "games": history.on_games,
    "top": records.on_top,
    "notify": notices.on_notify,
    "settings": personal.on_settings,
    "language": personal.on_language_command,
    "privacy": personal.on_privacy,
    "forgetme": personal.on_forget_command,
    "start": welcome.on_start,
    "rules": welcome.on_rules,
    "help": welcome.on_help,
}

# `/start <link>_<subject>`, in private.
LINKS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    Link.JOIN: seating.on_join_link,
    Link.HAND: hands.on_hand_link,
    Link.NOTIFY: notices.on_notify_link,
    Link.JOURNAL: history.send_journal,
    Link.REVIEW: history.send_review,
    Link.GAMES: history.on_games,
}

# These taps get the lobby or table that their button names.
AT_A_TABLE: dict[type[Action], Callable[[Context, Room, Any], Awaitable[Answer]]] = {
    actions.Play: moves.on_move,
    actions.MyCards: moves.on_cards,
    actions.Hint: moves.on_hint,
    actions.NextRound: moves.on_next_round,
    actions.BackToGame: history.on_back_to_game,
    actions.Join: seating.on_join,
    actions.PlayHere: seating.on_play_here,
    actions.TakeSeat: seating.on_take_seat,
    actions.Leave: leaving.on_leave,
    actions.ComeBack: seating.on_back,
    actions.AddBot: starting.on_add_bot,
    actions.RemoveBot: starting.on_remove_bot,
    actions.Start: seating.on_start,
    actions.ShowOptions: options.on_options,
    actions.ShowPage: options.on_page,
    actions.Choose: options.on_choose,
    actions.ChooseOnPage: options.on_choose,
    actions.Pick: picking.on_pick,
    actions.End: stopping.on_end,
    actions.AskOthers: stopping.on_ask_others,
    actions.KeepPlaying: stopping.on_stop,
    actions.Replace: replacing.on_replace,
    actions.Unseat: replacing.on_unseat,
}

ELSEWHERE: dict[type[Action], Callable[[Context, Any], Awaitable[Answer]]] = {
    actions.Open: opening.on_open,
    actions.OpenQuick: opening.on_open_quick,
    actions.Invite: opening.on_invite,
    actions.Rematch: rematch.on_rematch,
    actions.Tables: picking.on_more_tables,
    actions.Rules: welcome.on_rules_button,
    actions.TopPage: records.on_top_page,
    actions.StandingsPage: records.on_standings_page,
    actions.OpenJournal: history.on_journal,
    actions.JournalPage: history.on_journal_page,
    actions.OpenReview: history.on_review,
    actions.PickGame: history.on_pick_game,
    actions.SetLanguage: personal.on_language,
    actions.Languages: personal.on_languages,
    actions.SetTips: personal.on_tips,
    actions.SetWordsOnly: personal.on_words_only,
    actions.Forget: personal.on_forget,
}


def for_text(text: Text, usernames: set[str]) -> tuple[str, Handler] | None:
    """The name and handler of what was typed, if it is meant for this bot."""
    private = text.origin.in_private
    if not text.command or _is_only_spoken_of(text):
        return (FREE_TEXT, welcome.on_help) if private else None
    if text.addressee and text.addressee not in usernames:
        return None
    link, _, subject = text.argument.partition("_")
    if text.command == "start" and private and link in LINKS:
        return text.command, lambda context: LINKS[link](context, subject)
    if text.command == "start" and text.argument and not private:
        return text.command, welcome.greet
    if text.command in COMMANDS:
        return text.command, COMMANDS[text.command]
    # In a group, a bare command that is unknown here is some other bot's.
    return ("unknown", welcome.on_unknown_command) if private or text.addressee else None


def _is_only_spoken_of(text: Text) -> bool:
    """A command within a sentence must be plainly for the bot, and cost nothing if it is not."""
    is_for_the_bot = text.origin.in_private or bool(text.addressee)
    return text.in_a_sentence and (text.command == "leave" or not is_for_the_bot)


async def on_event(context: Context, event: Event) -> None:
    match event:
        case BotStatus() if context.in_private:
            await chat_events.on_block_or_unblock(context, event)
        case BotStatus():
            await chat_events.on_bot_status(context, event)
        case Departure():
            await chat_events.on_departure(context, event)
        case Migration():
            await chat_events.on_migration(context, event)
