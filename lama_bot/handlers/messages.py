"""Commands, and what Telegram tells of chats: each is handled once, however often it comes."""

import logging
from functools import partial

from cachetools import TTLCache
from telegram import Bot

from lama_bot.botapi.clock import telegram_time
from lama_bot.handlers import routes, threads
from lama_bot.handlers.apologies import Apologies
from lama_bot.handlers.context import Context
from lama_bot.handlers.gates.legal_moves import LegalMoves
from lama_bot.handlers.play import typed_moves
from lama_bot.handlers.runner import Runner
from lama_bot.handlers.updates import Event, Origin, Text
from lama_bot.outside import expiring, monotonic
from lama_bot.screens import answers, replies
from lama_bot.screens.names import label
from lama_bot.screens.screen import dotted
from lama_bot.store.delivery import Reply
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.people import Group, Person
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.workers.jobs import Tools

log = logging.getLogger(__name__)

STALE_SECONDS = 600  # Telegram keeps messages for a day, and replays them after an outage.
HELP_SECONDS = 30  # Between two replies to text that is no command.
ERASURE_SECONDS = 60  # Between two questions on erasure, for somebody who is past the allowance.
APOLOGY_SECONDS = 1.5


class Messages:
    def __init__(
        self, runner: Runner, tools: Tools, legal_moves: LegalMoves, apologies: Apologies
    ) -> None:
        self._runner, self._outside = runner, tools.outside
        self._legal_moves, self._apologies = legal_moves, apologies
        self._allowances, self._cooldowns = runner.allowances, runner.cooldowns
        # When each update was let in. One that waits for Redis comes here again and again.
        self._let_in_at: TTLCache[int, float] = expiring(STALE_SECONDS)

    async def on_event(self, event: Event) -> None:
        """A lost block or unblock mends itself, so those may be dropped. A group's news may not."""
        origin = event.origin
        if not origin.in_private or await self._is_let_in(event):
            await self._once(origin, "", partial(routes.on_event, event=event))

    async def on_text(self, text: Text) -> None:
        route, origin = routes.for_text(text, usernames(self._runner.bot)), text.origin
        if not route or self._age(text) > STALE_SECONDS:
            return
        name, handler = route
        if name == routes.FREE_TEXT:
            # A hundred forwarded messages get one reply.
            is_first = self._cooldowns.start(("help", origin.chat), HELP_SECONDS, origin.update)
            if not (text.move or is_first):
                return
            handler = partial(self._on_free_text, text=text)
        if await self._is_let_in(text):
            await self._answer(origin, name, handler)
        elif self._allowances.must_warn(origin):
            warn = partial(_tell_to_wait, seconds=self._allowances.wait(origin))
            await self._once(origin, name, warn)

    async def _on_free_text(self, context: Context, text: Text) -> None:
        if context.words_only:  # Each slip of theirs gets its answer.
            self._cooldowns.end(("help", context.chat))
        await typed_moves.on_text(context, text, self._age(text))

    def _age(self, text: Text) -> float:
        now = telegram_time(self._runner.bot, self._outside.now())
        return now - text.date if text.date else 0

    async def _is_let_in(self, update: Text | Event) -> bool:
        origin = update.origin
        if origin.update not in self._let_in_at:
            if self._allowances.wait(origin) and not await self._is_never_refused(update):
                return False
            self._allowances.begin(origin)
            self._let_in_at[origin.update] = monotonic()
        return True

    async def _is_never_refused(self, update: Text | Event) -> bool:
        if not isinstance(update, Text):
            return False
        origin = update.origin
        if update.command == "forgetme" and origin.in_private:
            return self._cooldowns.start(("erasure", origin.chat), ERASURE_SECONDS, origin.update)
        return await self._legal_moves.includes_typed(update)

    async def _answer(self, origin: Origin, name: str, handler: routes.Handler) -> None:
        began = self._let_in_at[origin.update]
        try:
            await self._once(origin, name, partial(_or_tell_why, handler=handler))
        except Unavailable:
            if monotonic() - began >= APOLOGY_SECONDS and await self._apologies.send(origin):
                self._runner.held_up[origin.update] = True
            raise
        except LaterRelease as error:
            log.warning("a command was refused: %s", error)
            await self._runner.run(origin, partial(_tell_why, refusal=Refusal(Why.TRY_AGAIN)))

    async def _once(self, origin: Origin, subject: str, handler: routes.Handler) -> None:
        async def prepare_and_handle(context: Context) -> None:
            context.tx.is_once_only = True
            context.subject = subject
            group = [] if origin.in_private else [(Group, origin.chat)]
            await context.tx.preload((Person, origin.user.id), *group)
            await context.find_language()
            await threads.find_place(context)
            await handler(context)

        await self._runner.run(origin, prepare_and_handle)


def usernames(bot: Bot) -> set[str]:
    others = bot.bot.api_kwargs.get("active_usernames") or ()
    return {name.lower() for name in (bot.username, *others)}


async def _or_tell_why(context: Context, handler: routes.Handler) -> None:
    subject = context.subject
    try:
        await handler(context)
    except Refusal as refusal:
        context.tx.undo()
        # A subject of its own, or a bystander's attempt would silence the admin's.
        context.subject = f"{subject}:refused"
        await _tell_why(context, refusal)


async def _tell_why(context: Context, refusal: Refusal) -> None:
    reason = answers.refused(context.aloud, refusal, context.bot)
    await context.reply(replies.line(reason.text))


async def _tell_to_wait(context: Context, seconds: float) -> None:
    say, topic = context.aloud, context.origin.topic
    name = "" if context.in_private else label(say, context.user.name)
    warning = replies.line(dotted(name, answers.slow_down(say, seconds)))
    await context.post(Reply(chat=context.chat, topic=topic, screen=warning, goes_first=True))
