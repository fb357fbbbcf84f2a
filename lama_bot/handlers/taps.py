"""Every tap is answered, and one that Telegram delivers again gets the same answer."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.handlers import routes, threads
from lama_bot.handlers.context import Context, voice
from lama_bot.handlers.gates.legal_moves import LegalMoves
from lama_bot.handlers.play import stale
from lama_bot.handlers.runner import Runner
from lama_bot.handlers.updates import Tap
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.screens import answers
from lama_bot.screens.actions import AboutTable, Action, Forget, MyCards, Play
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.workers.jobs import Tools

log = logging.getLogger(__name__)

RECEIPT_SECONDS = 300  # Telegram gives up on a tap after 150 s.
SAVE_PATIENCE = 2
ANSWER_PATIENCE = 10
RETRY_SECONDS = 0.2
REBUKES_AT_ONCE = 16
MOST_ANSWERS_WAITING = 2000
ERASE = Forget(agreed=True)


class Refused(Refusal):
    """A refusal, with the voice that the handler had found for the person."""

    def __init__(self, refusal: Refusal, say: Voice) -> None:
        super().__init__(refusal.why, refusal.postscript)
        self.say = say


class Taps:
    def __init__(self, runner: Runner, tools: Tools, legal_moves: LegalMoves) -> None:
        self._runner, self._bot, self._intake_health = runner, runner.bot, tools.intake_health
        self._legal_moves, self._allowances = legal_moves, runner.allowances
        self._answering: set[asyncio.Task[None]] = set()
        self._rebukes = asyncio.Semaphore(REBUKES_AT_ONCE)

    async def handle(self, tap: Tap) -> None:
        say = voice(tap.origin.user, self._runner.defaults)
        if refusal := await self._check_allowance(tap, say):
            if len(self._answering) < MOST_ANSWERS_WAITING:
                self._in_background(self._rebuke(tap, refusal))
            return
        self._allowances.begin(tap.origin)
        try:
            with self._legal_moves.making(tap):
                answer = await self._make(tap)
            if tap.action == ERASE:
                self._allowances.note_erasure(tap.origin)
        except Refused as refused:
            answer = answers.refused(refused.say, refused, self._bot.username)
        except Exception as error:
            # The tap is dropped, so it is not confirmed before the player knows.
            await self._answer(tap, self._excuse(tap, say, error))
            return
        self._in_background(self._answer(tap, answer))

    async def finish_answers(self, seconds: float) -> None:
        if self._answering:
            await asyncio.wait(self._answering, timeout=seconds)
        for task in self._answering:
            task.cancel()

    async def _check_allowance(self, tap: Tap, say: Voice) -> Answer | None:
        """The answer for a tap that is not to be handled. Legal moves and erasure always are."""
        origin = tap.origin
        if not (wait := self._allowances.wait(origin)) or await self._legal_moves.includes(tap):
            return None
        if tap.action == ERASE and self._allowances.is_erased(origin):
            return Answer(say("done-forgotten"))
        if tap.action == ERASE and origin.in_private and tap.message:
            return None
        return Answer(answers.slow_down(say, wait))

    async def _make(self, tap: Tap) -> Answer:
        give_up_at = monotonic() + SAVE_PATIENCE
        # Play has a queue of its own, since others in the chat may be waiting for Telegram.
        queue = tap.action.table if isinstance(tap.action, Play | MyCards) else None
        while True:
            try:
                return await self._runner.run(tap.origin, partial(_act, tap=tap), queue)
            except Unavailable:
                if monotonic() > give_up_at:
                    raise
                await asyncio.sleep(RETRY_SECONDS)

    def _excuse(self, tap: Tap, say: Voice, error: Exception) -> Answer:
        if isinstance(error, Unavailable):
            self._intake_health.note_outage()
            return Answer(say("cannot-save-tap"))
        _log_failure(tap, error)
        return answers.refused(say, Refusal(Why.TRY_AGAIN), self._bot.username)

    def _in_background(self, answering: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(answering)
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def _rebuke(self, tap: Tap, answer: Answer) -> None:
        """A flood of these must leave connections for everybody else."""
        async with self._rebukes:
            with suppress(TelegramError):
                await calls.answer(self._bot, tap.id, answer)

    async def _answer(self, tap: Tap, answer: Answer) -> None:
        with suppress(TelegramError):  # It is too late, or another process has answered.
            await calls.insist(lambda: calls.answer(self._bot, tap.id, answer), ANSWER_PATIENCE)


async def _act(context: Context, tap: Tap) -> Answer:
    context.message = tap.message
    try:
        if isinstance(tap.action, AboutTable) and type(tap.action) in routes.AT_A_TABLE:
            return context.worded(await _act_at_a_table(context, tap, tap.action))
        return context.worded(await _act_elsewhere(context, tap.action))
    except Refusal as refusal:
        refusal.postscript = refusal.postscript and context.worded(refusal.postscript)
        raise Refused(refusal, context.say) from None


async def _act_at_a_table(context: Context, tap: Tap, action: AboutTable) -> Answer:
    room, update = await context.tx.find(action.table), context.origin.update
    await context.find_language(room)
    if room is None:
        raise Refusal(Why.GONE)
    if update in room.answers:
        return room.answers[update]
    stale.check(context, tap, room)
    answer = await routes.AT_A_TABLE[type(action)](context, room, action)
    if isinstance(action, Play) or context.tx.writes():
        # It is looked up again, as a lobby may have become its table.
        (await context.tx.room(action.table)).remember(update, answer)
    return answer


async def _act_elsewhere(context: Context, action: Action | None) -> Answer:
    """A tap that changes nothing can safely be repeated, so it leaves no receipt."""
    await context.find_language()
    if action is None:
        raise Refusal(Why.UNKNOWN_BUTTON)
    await threads.find_place(context)
    tx, name = context.tx, f"update:{context.origin.update}"
    try:
        answer = await routes.ELSEWHERE[type(action)](context, action)
    except Refusal:
        if not (earlier := (await tx.receipt(name, RECEIPT_SECONDS)).answer):
            raise
        tx.undo()
        return earlier
    if not tx.writes():
        return answer
    receipt = await tx.receipt(name, RECEIPT_SECONDS)
    if receipt.answer:
        tx.undo()
    receipt.answer = receipt.answer or answer
    return receipt.answer


def _log_failure(tap: Tap, error: Exception) -> None:
    table = tap.action.table if isinstance(tap.action, AboutTable) else ""
    if isinstance(error, LaterRelease):
        log.warning("table %.20s: %s", table, error)
    else:
        log.exception("table %.20s: a tap failed", table)
