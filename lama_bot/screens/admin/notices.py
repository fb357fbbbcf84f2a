"""What the owner is told and asked, and how the bot presents itself."""

from dataclasses import replace

from lama_bot.chats.screen import Screen, screen
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import Admit
from lama_bot.screens.buttons import button
from lama_bot.screens.names import apart, title
from lama_bot.tables.access import Access, Request, Verdict
from lama_bot.tables.names import TITLE_WIDTH, tidy

COMMANDS = ("status", "allow", "ban", "unban")
MOST_IDS = 30
PROBLEM_WIDTH = 300


def menu(say: Voice) -> list[tuple[str, str]]:
    purposes = (say("owner-status"), say("owner-allow"), say("owner-ban"), say("owner-unban"))
    return list(zip(COMMANDS, purposes, strict=True))


def redis_fails(say: Voice, problem: str) -> Screen:
    return screen([say("alarm-redis")], [quoted(problem)])


def redis_is_back(say: Voice, seconds: float) -> Screen:
    return screen([say("alarm-redis-over", time=duration(say, seconds))])


def delivery_fails(say: Voice, problem: str) -> Screen:
    return screen([say("alarm-delivery")], [quoted(problem)])


def delivery_is_back(say: Voice, seconds: float) -> Screen:
    return screen([say("alarm-delivery-over", time=duration(say, seconds))])


def quota_warning(say: Voice, spent: int, quota: int, renews: str) -> Screen:
    figures = say("quota-warning", percent=100 * spent // quota, spent=spent, quota=quota)
    return screen([figures], [say("quota-cure", date=renews)])


def quota_closed(say: Voice, renews: str) -> Screen:
    return screen([say("quota-closed")], [say("quota-cure", date=renews)])


def backup_caption(say: Voice, occasion: str, file: str) -> str:
    return "\n".join([say(f"backup-{occasion}"), say("backup-how", file=file)])


def backup_failed(say: Voice, problem: str) -> Screen:
    return screen([say("backup-failed")], [quoted(problem)])


def request(say: Voice, asked: Request, as_guest: bool) -> Screen:
    who = with_id(say, name(say, asked.name), asked.user)
    if asked.chat < 0:
        group = with_id(say, title(say, asked.title), asked.chat)
        text = say("request-group", group=group, name=who)
    else:
        text = say("request-guest", name=who) if as_guest else say("request-person", name=who)
    return with_choices(say, text, Admit(asked.chat, True, asked.language))


def with_choices(say: Voice, text: str, choice: Admit, is_made: bool = False) -> Screen:
    """The buttons stay after a choice, so that the owner can change their mind."""

    def ticked(label: str, allowed: bool) -> str:
        return f"✓ {label}" if is_made and choice.allowed == allowed else label

    allow = button(ticked(say("button-allow"), True), replace(choice, allowed=True), "success")
    refuse = button(ticked(say("button-refuse"), False), replace(choice, allowed=False), "danger")
    return screen([text], keyboard=[[allow, refuse]])


def let_in(say: Voice, chat: int, bot: str) -> Screen:
    first_words = replies.welcome(say, bot) if chat > 0 else replies.greeting(say)
    return screen([say("host-has-allowed")], keyboard=first_words.keyboard)


def how_to_decide(say: Voice, command: str, access: Access) -> Screen:
    waiting = access.having(Verdict.ASKED, Verdict.GUEST)
    shut_out = access.having(Verdict.BANNED, Verdict.REFUSED)
    return screen(
        [say("verdict-how", command=f"/{command}")],
        [say("status-waiting", ids=ids(waiting)) if waiting else ""],
        [say("verdict-shut-out", ids=ids(shut_out)) if shut_out else ""],
    )


def ids(all_ids: list[int]) -> str:
    """The latest."""
    return "… " * (len(all_ids) > MOST_IDS) + ", ".join(map(str, all_ids[-MOST_IDS:]))


def with_id(say: Voice, name: str, id: int) -> str:
    return f"{name} ({apart(say, str(id))})"


def quoted(problem: str) -> str:
    return tidy(problem, PROBLEM_WIDTH, 0)


def name(say: Voice, typed: str) -> str:
    return tidy(typed, TITLE_WIDTH, 0) or say("nameless")


def duration(say: Voice, seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes < 120:
        return say("clock-minutes", count=minutes)
    if minutes < 48 * 60:
        return say("clock-hours", count=minutes // 60)
    return say("status-days", count=minutes // (24 * 60))
