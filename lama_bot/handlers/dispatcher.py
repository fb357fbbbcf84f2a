"""The entry point: reads an update, passes it through the gates, and runs its route's handler."""

import logging
from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache

from lama_bot.admin.service import Admin
from lama_bot.chats.messages import Answer
from lama_bot.handlers import updates
from lama_bot.handlers.context import Context, voice
from lama_bot.handlers.gates.allowance import Allowances
from lama_bot.handlers.gates.gates import STALE_SECONDS, Gates, TurnAway
from lama_bot.handlers.gates.legal_moves import LegalMoves
from lama_bot.handlers.play.reposting import Reposting
from lama_bot.handlers.routes import ROUTES, Route, Who
from lama_bot.handlers.runner import Runner
from lama_bot.handlers.taps import TapOutcome, Taps
from lama_bot.handlers.updates import Event, Json, Tap, Text, Update
from lama_bot.outside import expiring, monotonic
from lama_bot.screens import answers, replies
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.people import Group, Person
from lama_bot.tables.refusals import Refusal
from lama_bot.workers.jobs import Runtime

log = logging.getLogger(__name__)

APOLOGY_AFTER = 1.5  # Seconds that a command may wait for Redis before its chat is told.
APOLOGY_EVERY = 60  # A chat gets at most one apology in this many seconds.
TURN_AWAY_WAIT_SECONDS = 60


@dataclass(slots=True)
class _Admitted:
    route: Route
    at: float
    is_apologised_for: bool = False


class Dispatcher:
    def __init__(self, runtime: Runtime, admin: Admin, allowances: Allowances) -> None:
        self._runtime, self._allowances = runtime, allowances
        self.charge_to, self.has_spent_the_day = allowances.charge_to, allowances.has_spent_the_day
        self._runner = Runner(runtime, admin, allowances)
        legal_moves = LegalMoves(runtime.store, runtime.outside)
        self._gates = Gates(runtime, admin, allowances, legal_moves)
        self._taps = Taps(runtime, self._runner, allowances, legal_moves)
        self._reposting = Reposting(runtime)
        # By update id, so that an update that is retried while Redis is down passes the gates once.
        self._admitted: TTLCache[int, _Admitted] = expiring(STALE_SECONDS)
        self.intake_health, self.held_up = runtime.intake_health, self._runner.held_up

    async def handle(self, fields: Json) -> bool:
        """True if the update may be confirmed; False if Redis is down and it must be retried."""
        self.intake_health.note_update()
        update = None
        try:
            if update := updates.read(fields):
                await self._handle(update)
        except Unavailable:
            if isinstance(update, Tap):  # Do not retry a tap: it would soon be out of date.
                await self._taps.say_redis_is_away(update)
                return True
            if isinstance(update, Text):
                await self._apologise(update)
            return False
        except Exception:  # A retry would fail too, and block later updates.
            log.exception("an update was dropped")
        return True

    async def handle_page(self, tap: Tap) -> TapOutcome:
        """Take a page's request through the same gates and routes. May raise `Unavailable`."""
        try:
            route = await self._gates.admit(tap)
            if not isinstance(route, TurnAway):
                return await self._taps.outcome_of(tap, route)
        except Unavailable:
            self.intake_health.note_outage()
            raise
        return TapOutcome(
            Answer(route.line), voice(tap.origin.user, self._runtime.defaults), route.why
        )

    def has_apologised_for(self, update: int) -> bool:
        """Whether this command's chat has been told that it cannot be saved, and to ask again."""
        return update in self._admitted and self._admitted[update].is_apologised_for

    async def _handle(self, update: Update) -> None:
        origin = update.origin
        self.charge_to(origin)
        if isinstance(update, Text) and not (origin.in_private or self._allowances.wait(origin)):
            await self._reposting.hear(origin, bool(update.command))
        admitted = self._admitted.get(origin.update)
        route = admitted.route if admitted else await self._gates.admit(update)
        if isinstance(route, TurnAway):
            self._turn_away(update, route)
        elif isinstance(update, Tap):
            await self._taps.handle(update, route)
        else:
            self._admitted.setdefault(origin.update, _Admitted(route, monotonic()))
            await self._runner.run(origin, partial(_run_once, update=update, route=route))
            self._admitted.pop(origin.update, None)

    def _turn_away(self, update: Update, how: TurnAway) -> None:
        direct, origin = self._runtime.direct, update.origin
        if how.line and isinstance(update, Tap):
            direct.later(direct.turn_away(update.id, how.line), may_drop=True)
        if how.line and how.once_in:
            tell = partial(direct.tell_once, origin.chat, origin.topic, how.line)
            direct.later(tell(how.once_in, TURN_AWAY_WAIT_SECONDS), may_drop=True)

    async def _apologise(self, command: Text) -> None:
        origin, admitted = command.origin, self._admitted.get(command.origin.update)
        if admitted and monotonic() - admitted.at >= APOLOGY_AFTER:
            apology = voice(origin.user, self._runtime.defaults)("cannot-save-command")
            tell = partial(self._runtime.direct.tell_once, origin.chat, origin.topic, apology)
            admitted.is_apologised_for = admitted.is_apologised_for or await tell(APOLOGY_EVERY, 0)


async def _run_once(context: Context, update: Text | Event, route: Route) -> None:
    """Run a command's or an event's handler. If the update was saved before, nothing is saved."""
    context.tx.is_once_only = True
    context.is_about_games = route.is_about_games and route.who is not Who.OWNER
    command = f"/{update.command}" if isinstance(update, Text) else ""
    context.subject = subject = command if command in ROUTES else ""
    try:
        if route.needs_redis:
            group = [] if context.in_private else [(Group, context.chat)]
            await context.tx.preload((Person, context.user.id), *group)
            await context.find_language()
            await context.find_topic()
        context.is_new_here &= isinstance(update, Text)  # An event may be their leaving.
        await route.handler(context, update)
    except Refusal as refusal:
        context.tx.undo()
        # A separate subject, so that a refusal does not make an admin's reply count as a repeat.
        context.subject = subject, "refused"
        await _tell_why(context, refusal)


async def _tell_why(context: Context, refusal: Refusal) -> None:
    await context.reply(
        replies.line(answers.refused(context.say_to_chat, refusal, context.bot).text)
    )
