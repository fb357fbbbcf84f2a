"""Everything that the bot responds to: commands, links, buttons and chat events."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from telegram import Bot

from lama_bot.handlers import chat_events, history, owner, page, personal, records, welcome
from lama_bot.handlers.alone import daily, solo
from lama_bot.handlers.club import managing, planning
from lama_bot.handlers.lobby import notices, opening, options, seating
from lama_bot.handlers.play import hands, leaving, moves, picking, stopping, typed_moves
from lama_bot.handlers.updates import BotStatus, Departure, Migration, Tap, Text, Update
from lama_bot.screens import actions
from lama_bot.screens.buttons import Link
from lama_bot.tables.refusals import Refusal, Why


class Where(Enum):
    ANYWHERE = auto()
    GROUP = auto()
    PRIVATE = auto()
    PAGE = auto()  # The card table.


class Who(Enum):
    PLAYERS = auto()  # Everybody who is let in.
    OWNER = auto()  # Only in their private chat.
    EVERYBODY = auto()  # Also somebody who is banned or refused.


class Route(NamedTuple):
    # It takes the `Context`, the room if the action is an `InRoom`, and the text, action or event.
    handler: Callable[..., Awaitable[Any]]
    where: Where = Where.ANYWHERE
    who: Who = Who.PLAYERS
    essential: bool = False  # It is still served when the Redis quota is nearly spent.
    needs_redis: bool = True
    page_too: bool = False  # The card table has this button too.
    is_about_games: bool = True  # Then `/forgetme` deletes its reply in a private chat.
    acts_at_once: bool = False  # It asks no question, so it is ignored inside a sentence.


TYPED_MOVE, OTHER_TEXT, ADDED_BY_LINK = "a typed move", "other text", "added by a link"

FILE = "a file"

ROUTES: dict[str | type, Route] = {
    "/lama": Route(opening.on_open),
    "/championship": Route(opening.on_championship, Where.GROUP),
    "/table": Route(picking.on_command, Where.GROUP, essential=True),
    "/hand": Route(hands.on_hand, essential=True),
    "/leave": Route(picking.on_command, essential=True, acts_at_once=True),
    "/stop": Route(picking.on_command, essential=True),
    "/replace": Route(picking.on_command, Where.GROUP, essential=True),
    "/daily": Route(daily.on_command),
    "/stats": Route(records.on_stats),
    "/games": Route(history.on_games),
    "/top": Route(records.on_top, Where.GROUP),
    "/notify": Route(notices.on_notify, Where.GROUP),
    "/settings": Route(personal.on_settings, Where.PRIVATE, is_about_games=False),
    "/language": Route(personal.on_language_command, Where.PRIVATE, is_about_games=False),
    "/privacy": Route(personal.on_privacy, is_about_games=False),
    "/forgetme": Route(
        personal.on_forget_command,
        Where.PRIVATE,
        Who.EVERYBODY,
        essential=True,
        is_about_games=False,
    ),
    "/start": Route(welcome.on_start, is_about_games=False),
    "/rules": Route(welcome.on_rules, is_about_games=False),
    "/help": Route(welcome.on_help, is_about_games=False),
    "/status": Route(owner.on_status, who=Who.OWNER, essential=True, needs_redis=False),
    "/backup": Route(owner.on_backup, who=Who.OWNER, essential=True),
    FILE: Route(owner.on_file, who=Who.OWNER, essential=True),
    "/allow": Route(owner.on_verdict, who=Who.OWNER, essential=True, acts_at_once=True),
    "/ban": Route(owner.on_verdict, who=Who.OWNER, essential=True, acts_at_once=True),
    "/unban": Route(owner.on_verdict, who=Who.OWNER, essential=True, acts_at_once=True),
    TYPED_MOVE: Route(typed_moves.on_text, essential=True),
    OTHER_TEXT: Route(typed_moves.on_text),
    # Links, which arrive as `/start <link>_<subject>`.
    ADDED_BY_LINK: Route(welcome.greet),
    Link.JOIN: Route(seating.on_join_link),
    Link.HAND: Route(hands.on_hand_link, essential=True),
    Link.NOTIFY: Route(notices.on_notify_link),
    Link.JOURNAL: Route(history.on_journal_link),
    Link.REVIEW: Route(history.on_review_link),
    Link.GAMES: Route(history.on_games),
    Link.DAILY: Route(daily.on_command),
    Link.TABLE: Route(page.on_page_link, essential=True),
    Link.REPLAY: Route(page.on_page_link),
    # Buttons before the deal.
    actions.Open: Route(opening.on_open, page_too=True),
    actions.OpenQuick: Route(opening.on_open_quick, Where.GROUP),
    actions.Invite: Route(opening.on_invite, Where.PRIVATE, page_too=True),
    actions.Daily: Route(daily.on_button, page_too=True),
    actions.LevelUp: Route(solo.on_level_up, Where.PRIVATE, page_too=True),
    actions.Rematch: Route(opening.on_rematch, page_too=True),
    actions.Join: Route(seating.on_join, page_too=True),
    actions.PlayHere: Route(seating.on_join),
    actions.AddBot: Route(seating.on_add_bot, page_too=True),
    actions.RemoveBot: Route(seating.on_remove_bot, page_too=True),
    actions.Start: Route(seating.on_start, page_too=True),
    actions.Plan: Route(planning.on_plan, Where.GROUP),
    actions.When: Route(planning.on_when),
    actions.ShowOptions: Route(options.on_options),
    actions.ShowPage: Route(options.on_page),
    actions.Choose: Route(options.on_choose, page_too=True),
    actions.ChooseOnPage: Route(options.on_choose),
    # Buttons of a running game.
    actions.Play: Route(moves.on_move, essential=True, page_too=True),
    actions.MyCards: Route(moves.on_cards, essential=True),
    actions.Hint: Route(moves.on_hint, essential=True, page_too=True),
    actions.NextRound: Route(moves.on_next_round, essential=True, page_too=True),
    actions.BackToGame: Route(hands.on_back_to_game, essential=True),
    actions.OwnGames: Route(hands.on_more_games, Where.PRIVATE, essential=True),
    actions.TakeSeat: Route(seating.on_take_seat, page_too=True),
    actions.ComeBack: Route(seating.on_back, essential=True, page_too=True),
    actions.Leave: Route(leaving.on_leave, essential=True, page_too=True),
    actions.Unseat: Route(leaving.on_unseat, essential=True),
    actions.Manage: Route(managing.on_manage, essential=True),
    actions.Pick: Route(picking.on_pick, essential=True),
    actions.Tables: Route(picking.on_more_tables, essential=True),
    actions.End: Route(stopping.on_end, essential=True),
    actions.AskOthers: Route(stopping.on_ask_others, essential=True),
    actions.KeepPlaying: Route(stopping.on_keep_playing, essential=True),
    # Other buttons.
    actions.Rules: Route(welcome.on_rules_button),
    actions.TopPage: Route(records.on_top_page, Where.GROUP),
    actions.StandingsPage: Route(records.on_standings_page, Where.GROUP),
    actions.DailyPage: Route(daily.on_page, Where.GROUP),
    actions.ChampionsPage: Route(records.on_champions_page, Where.GROUP),
    actions.OpenJournal: Route(history.on_journal),
    actions.JournalPage: Route(history.on_journal_page, Where.PRIVATE),
    actions.OpenReview: Route(history.on_review),
    actions.PickGame: Route(history.on_pick_game, Where.PRIVATE),
    actions.SetLanguage: Route(personal.on_language, Where.PRIVATE),
    actions.Languages: Route(personal.on_languages, Where.PRIVATE),
    actions.SetTips: Route(personal.on_tips, Where.PRIVATE),
    actions.SetWordsOnly: Route(personal.on_words_only, Where.PRIVATE),
    actions.Forget: Route(personal.on_forget, Where.PRIVATE, Who.EVERYBODY, essential=True),
    actions.VerdictList: Route(owner.on_verdict_list, who=Who.OWNER, essential=True),
    actions.GiveVerdict: Route(owner.on_give_verdict, who=Who.OWNER, essential=True),
    actions.Restore: Route(owner.on_restore, who=Who.OWNER, essential=True),
    actions.Admit: Route(owner.on_admit, who=Who.OWNER, essential=True),
    # What the card table asks to see.
    actions.ShowRoom: Route(page.on_show_room, Where.PAGE, essential=True),
    actions.ShowGames: Route(page.on_show_games, Where.PAGE, essential=True),
    actions.ShowReplay: Route(page.on_show_replay, Where.PAGE),
    actions.CheckPage: Route(page.on_check, Where.PAGE),
    # Chat events.
    BotStatus: Route(chat_events.on_bot_status, essential=True),
    Departure: Route(chat_events.on_departure, essential=True),
    Migration: Route(chat_events.on_migration, essential=True),
}


def find(update: Update, bot: Bot) -> Route | None:
    """Return the update's route, or None if the update is not meant for this bot."""
    if isinstance(update, Tap):
        return ROUTES.get(type(update.action)) or refusing(Why.UNKNOWN_BUTTON)
    if not isinstance(update, Text):
        return ROUTES[type(update)]
    if update.file:
        return ROUTES[FILE]
    private = update.origin.in_private
    if not update.command or _is_only_mentioned(update):
        return ROUTES[TYPED_MOVE if update.move else OTHER_TEXT] if private else None
    if update.addressee and update.addressee not in _usernames(bot):
        return None
    if update.command == "start" and update.argument:
        link = update.argument.partition("_")[0] if private else ADDED_BY_LINK
        return ROUTES[link if link in (*Link, ADDED_BY_LINK) else "/start"]
    return ROUTES.get(f"/{update.command}") or unknown_command(update)


def unknown_command(text: Text) -> Route | None:
    """Refuse an unknown command. In a group, ignore one without @bot: it may be another's."""
    return refusing(Why.UNKNOWN_COMMAND) if text.origin.in_private or text.addressee else None


@cache
def refusing(why: Why) -> Route:
    async def refuse(*_: object) -> None:
        raise Refusal(why)

    return Route(refuse)


def _is_only_mentioned(text: Text) -> bool:
    """True for a command inside a sentence, unless it is clearly for us and is easy to undo."""
    is_for_the_bot = text.origin.in_private or bool(text.addressee)
    acts_at_once = (route := ROUTES.get(f"/{text.command}")) and route.acts_at_once
    return text.in_a_sentence and (acts_at_once or not is_for_the_bot)


def _usernames(bot: Bot) -> set[str]:
    others = bot.bot.api_kwargs.get("active_usernames") or ()
    return {name.lower() for name in (bot.username, *others)}
