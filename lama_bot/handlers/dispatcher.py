"""Reads each update, and says when it may be confirmed to Telegram."""

import logging
from collections.abc import Awaitable, Callable

from lama_bot.handlers import updates
from lama_bot.handlers.apologies import Apologies
from lama_bot.handlers.gates.legal_moves import LegalMoves
from lama_bot.handlers.messages import Messages
from lama_bot.handlers.play.reposting import Reposting
from lama_bot.handlers.runner import Runner
from lama_bot.handlers.taps import Taps
from lama_bot.handlers.updates import Json, Tap, Text, Update
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Unavailable
from lama_bot.workers.jobs import Tools

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, runner: Runner, tools: Tools, admits: Callable[[Update], Awaitable[bool]]
    ) -> None:
        """`admits` sees each update first, and says whether the handlers get it."""
        self._admits = admits
        self.intake_health = tools.intake_health
        self._reposting = Reposting(tools)
        self.held_up = runner.held_up
        legal_moves = LegalMoves(tools.store, tools.outside)
        self.taps = Taps(runner, tools, legal_moves)
        self._messages = Messages(runner, tools, legal_moves, Apologies(runner, tools.budget))

    async def handle(self, fields: Json) -> bool:
        """True once the update may be confirmed; False if it must come again, as Redis is away."""
        self.intake_health.note_update()
        update = None
        try:
            update = updates.read(fields)
            if isinstance(update, Text) and not update.origin.in_private:
                await self._reposting.hear(update.origin, bool(update.command))
            if update is None or not await self._admits(update):
                return True
            match update:
                case Tap():
                    await self.taps.handle(update)
                case Text():
                    await self._messages.on_text(update)
                case _:
                    await self._messages.on_event(update)
        except Unavailable:
            if update and not isinstance(update, Text):  # A command is, once its chat is told.
                self.held_up[update.origin.update] = True
            return False
        except LaterRelease as error:
            log.warning("an update was dropped: %s", error)
        except Exception:  # It would fail again, and block the updates behind it.
            log.exception("an update was dropped")
        return True
