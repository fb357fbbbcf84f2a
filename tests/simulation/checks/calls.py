"""The lease and the budgets, judged as each call leaves its process."""

import json

from lama_bot.outside import monotonic
from lama_bot.sandbox import Response
from lama_bot.sandbox.flood import FloodControl
from lama_bot.sandbox.server import COUNTED
from lama_bot.sandbox.wire import ApiError, Json
from tests.simulation import bot_state
from tests.simulation.stage import LIMITS, Stage

WRITES = (*COUNTED, "deleteMessage")
APOLOGY = "I cannot save"
# What goes out without Redis, beside the owner's messages: an apology, and a refusal at a gate.
WITHOUT_LEASE = (
    APOLOGY,
    "🦙 Hello! This bot is private",
    "🦙 Good news",
    "Sorry, the host",
    "Sorry, something went wrong",
)
INSTANT = 0.001  # A call that leaves this soon after a 429 was already on its way out.


class CallChecks:
    def __init__(self, stage: Stage, process: str, ids: list[str]) -> None:
        self._stage = stage
        self._process = process
        self._ids = ids
        self._flood = FloodControl(LIMITS)
        self._waits: dict[int, tuple[float, float]] = {}

    def holds_lease(self) -> bool:
        return bot_state.holds_lease(self._stage.redis, self._ids)

    def on_call(self, method: str, fields: Json) -> None:
        if not method.startswith(WRITES):
            return
        chat = int(fields["chat_id"])
        call = f"{method} to {self._stage.telegram.chats[chat].title}"
        self._stage.trace.note(self._process, f"{call} #{fields.get('message_id', 'new')}")
        is_to_owner = self._stage.owner and chat == self._stage.owner.id
        needs_lease = not (is_to_owner or fields.get("text", "").startswith(WITHOUT_LEASE))
        if needs_lease and not self.holds_lease():
            self._stage.trace.fail(f"lease: {self._process} does not hold it, and calls {call}")
        # A process without the lease cannot know what the one that holds it sends to a group.
        if method.startswith(COUNTED) and (needs_lease or chat > 0):
            self._check_budgets(chat, call)

    def on_response(self, method: str, fields: Json, response: Response) -> None:
        if response.status == 200 or not method.startswith(WRITES):
            return
        self._stage.trace.note(self._process, f"{method} fails with {response.status}")
        if response.status == 429:
            seconds = json.loads(response.body)["parameters"]["retry_after"]
            self._waits[int(fields["chat_id"])] = (monotonic(), monotonic() + seconds)

    def _check_budgets(self, chat: int, call: str) -> None:
        """A group's budget outlasts a takeover. A private chat's is back within seconds."""
        now = monotonic()
        since, until = self._waits.get(chat, (0, 0))
        if since + INSTANT < now < until - INSTANT:
            self._stage.trace.fail(f"budget: {self._process} was told to wait, and calls {call}")
        flood = self._stage.group_budgets if chat < 0 else self._flood
        try:
            flood.admit(chat, now)
        except ApiError:
            self._stage.trace.fail(f"budget: {self._process} overspends with {call}")
