"""The owner's commands and buttons."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from lama_bot.chats.messages import Answer, Reply
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Text
from lama_bot.locales import Voice
from lama_bot.screens import notices, replies
from lama_bot.screens.actions import Admit
from lama_bot.service import people
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.access import Verdict

LANGUAGE_SECONDS = 1


async def on_status(context: Context, _: Text) -> None:
    """Send the status directly, since `/status` must work while Redis is down."""
    with suppress(Unavailable, TimeoutError):
        async with asyncio.timeout(LANGUAGE_SECONDS):
            await context.find_language()
    context.tools.direct.later(context.admin.status.send(context.say))


async def on_verdict(context: Context, text: Text) -> None:
    """`/allow`, `/ban` or `/unban`, with an id."""
    say, access = context.say, await context.admin.access_list.load(context.tx)
    # Accept an id pasted from a message: in brackets, or with a dash in place of the minus.
    typed = re.fullmatch(r"[(\[]?([-−–—]?)([0-9]{1,16})[)\].,]?", text.argument)
    if not typed or not int(typed[2]):
        await context.reply(notices.how_to_decide(say, text.command, access))
        return
    id = -int(typed[2]) if typed[1] else int(typed[2])
    if id == context.user.id:
        outcome = "yourself"
    elif text.command == "unban" and access.verdicts.get(id) not in (
        Verdict.BANNED,
        Verdict.REFUSED,
    ):
        outcome = "not-banned"
    else:
        verdict = {"allow": Verdict.ALLOWED, "ban": Verdict.BANNED}.get(text.command)
        await _record(context, id, verdict, say)
        outcome = verdict or "unbanned"
    await context.reply(replies.line(say(f"verdict-{outcome}", id=str(id))))


async def on_admit(context: Context, tap: Admit) -> Answer:
    verdict = Verdict.ALLOWED if tap.allowed else Verdict.REFUSED
    await _record(context, tap.chat, verdict, Voice(tap.language))
    if context.tap and context.tap.message and (request := context.tap.text):
        await context.replace_tapped(notices.with_choices(context.say, request, tap, is_made=True))
    return Answer(context.say(f"verdict-{verdict}", id=str(tap.chat)))


async def _record(context: Context, id: int, verdict: Verdict | None, to_them: Voice) -> None:
    """Save a verdict on a person or group. None lifts a ban and restores the earlier verdict."""
    tx, access_list = context.tx, context.admin.access_list
    access = await access_list.load(tx)
    before = access.verdicts.get(id)
    access.record(id, verdict or access.before_ban.get(id))
    tx.on_commit.append(partial(access_list.cache, access))
    if verdict is Verdict.ALLOWED and before in (Verdict.ASKED, Verdict.REFUSED):
        await context.post(Reply(chat=id, screen=notices.let_in(to_them, id, context.bot)), to_them)
    if verdict is Verdict.BANNED and id > 0:
        await people.remove_banned(tx, id, replace(context.actor.restrictions, access=access))
