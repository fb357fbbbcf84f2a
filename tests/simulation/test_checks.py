"""Each check fires: in a run without faults, something meddles behind the simulation's back."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from typing import Any

import pytest

from lama_bot.chats.table_view import kept_between_moves
from lama_bot.handlers.routes import ROUTES
from lama_bot.offers.asked import LeaveGame
from lama_bot.offers.lines import Line
from lama_bot.outside import monotonic
from lama_bot.sandbox import Limits, Message, Person, Response, Tap
from lama_bot.sandbox.flood import FloodControl
from lama_bot.sandbox.wire import Json
from lama_bot.screens.play import hand as hand_screen
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.seats import SeatHolder
from tests.simulation import bot_state
from tests.simulation.backups import Backups
from tests.simulation.checks.calls import CallChecks
from tests.simulation.departures import RIGHTS_SECONDS
from tests.simulation.faults import Faults
from tests.simulation.hosting import Hosting
from tests.simulation.people_faults import PeopleFaults
from tests.simulation.run import Run
from tests.simulation.scheduler import SharedLoop
from tests.simulation.stage import Stage

SEED = 0  # Its cast has a club.
Meddling = Callable[[Stage, pytest.MonkeyPatch], Coroutine[Any, Any, None]]


async def first_move(stage: Stage) -> Tap:
    taps = stage.telegram.taps.values()
    await stage.telegram.until(lambda: any(tap.data.startswith("m:") for tap in taps), 100)
    return next(tap for tap in taps if tap.data.startswith("m:"))


async def first_mover(stage: Stage) -> Person:
    return stage.telegram.people[(await first_move(stage)).person.id]


async def disown_a_tap(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    await first_move(stage)
    add = stage.telegram.updates.add

    def add_and_disown(*update: Any) -> None:
        add(*update)
        for tap in stage.telegram.taps.values():
            tap.data = ""

    patch.setattr(stage.telegram.updates, "add", add_and_disown)


async def undo_moves(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    key = bot_state.TABLE_PREFIX + (await first_move(stage)).data.split(":")[1].encode()
    body = stage.redis.peek(key)[b"body"]
    await asyncio.sleep(5)
    stage.redis.run([b"HSET", key, b"body", body, b"version", b"1000"])


async def accept_a_move_that_was_not_made(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    tap = await first_move(stage)
    tap.person.id += 1
    fields = {"callback_query_id": list(stage.telegram.taps)[-1], "text": "You played"}
    await stage.telegram.call(stage.telegram.token, "answerCallbackQuery", fields)


async def hurry_the_clocks(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.chats.deadlines._length", lambda *_: 0.5)


async def take_an_edit_for_a_call(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.chats.calling.delay", lambda *_: math.inf)
    patch.setattr("lama_bot.workers.delivery.ringing.has_rung", lambda *_: True)


async def claim_that_telegram_is_down(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    add = stage.telegram.updates.add

    def add_unless_a_move(kind: str, sender: int, update: dict[str, Any]) -> None:
        if not update.get("data", "").startswith("m:"):  # So that a turn runs out.
            add(kind, sender, update)

    stage.telegram_down_since = 0
    patch.setattr(stage.telegram.updates, "add", add_unless_a_move)


async def lose_a_notice(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    stage.noticed.append(stage.telegram.person("Ned").id)


async def lift_the_allowance(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.handlers.gates.allowance.Allowances.wait", lambda *_: 0)
    people_faults = PeopleFaults(stage, Hosting(Stage(SEED)))
    while True:
        await people_faults.flood()


async def drop_commands(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.handlers.gates.gates.STALE_SECONDS", -10)


async def lose_a_command_in_a_storm(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    stage.calm_since = math.inf
    ned = stage.telegram.person("Ned")
    stage.expect_answer(ned, ned.say(ned.private, "/rules@other_bot"), "")


async def hold_up_the_chats(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    await first_move(stage)
    patch.setattr("lama_bot.workers.delivery.budget.Bucket.ready_at", lambda *_, **__: math.inf)


def show(text: str) -> Meddling:
    async def show_to_a_player(stage: Stage, patch: pytest.MonkeyPatch) -> None:
        fields = {"chat_id": (await first_move(stage)).person.id, "text": text}
        await stage.telegram.call(stage.telegram.token, "sendMessage", fields)

    return show_to_a_player


async def show_the_seed(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    key = bot_state.TABLE_PREFIX + (await first_move(stage)).data.split(":")[1].encode()
    game = bot_state.read(stage.redis, key).game
    assert game
    await show(game.seed)(stage, patch)


async def shrink_the_budget(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    stage.group_budgets = FloodControl(Limits(group=2))


async def hide_a_429(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    def told_to_wait(checks: CallChecks, method: str, fields: Json, response: Response) -> None:
        on_response(checks, method, fields, Response(429, b'{"parameters": {"retry_after": 60}}'))

    on_response = CallChecks.on_response
    patch.setattr(CallChecks, "on_response", told_to_wait)


async def take_the_lease(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    await first_move(stage)
    while not stage.trace.failure.done():
        stage.redis.run([b"DEL", bot_state.LEASE])
        await asyncio.sleep(1)


async def garble_messages(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    def garble(change: str, message: Message) -> None:
        message.text += "!"

    stage.telegram.watchers.append(garble)


async def count_twice(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    counted = bot_state.games_counted
    patch.setattr(bot_state, "games_counted", lambda *who: 2 * counted(*who))


async def rank_twice(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    ranked = bot_state.games_ranked
    patch.setattr(bot_state, "games_ranked", lambda *who: 2 * ranked(*who))


async def log_an_error(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    await first_move(stage)
    logging.getLogger("lama_bot").error("Oh no")


async def cut_off_redis(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    await first_move(stage)
    stage.calm_since = math.inf
    for machine in stage.machines:
        machine.to_redis.is_down = True


async def let_in_an_intruder(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    stage.kept_out.append((await first_move(stage)).message.chat)


async def export_a_game_too_many(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    key = b"lama:person:%d" % (await first_move(stage)).person.id
    body = stage.redis.peek(key)[b"body"].replace(b'"games":0', b'"games":1', 1)
    stage.redis.run([b"HSET", key, b"body", body])
    await restore_once(stage)


async def forget_an_erasure(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    stage.erased[await first_mover(stage)] = math.inf
    await restore_once(stage)


async def restore_once(stage: Stage) -> None:
    backups = Backups(stage)
    try:
        await backups.export_and_restore()
    finally:
        await backups.close()


async def send_a_table_to_somebody_who_was_kicked(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    person = await first_mover(stage)
    stage.kicked[person] = monotonic(), False
    await asyncio.sleep(RIGHTS_SECONDS + 1)
    stage.on_page_message(person, {"type": "table"})


async def offer_what_is_refused(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    async def refuse(*_: object) -> None:
        raise Refusal(Why.NOT_SEATED)

    patch.setitem(ROUTES, LeaveGame, ROUTES[LeaveGame]._replace(handler=refuse))


async def leave_the_menu_off_the_hand(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.screens.play.hand.menu_button", lambda *_: None)


async def keep_outdated_buttons(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr("lama_bot.page.drawing.as_text", lambda _: [])


async def keep_an_outdated_hand(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    patch.setattr(hand_screen, "_rival", kept_between_moves(hand_screen._rival))


async def say_what_yes_will_not_do(stage: Stage, patch: pytest.MonkeyPatch) -> None:
    tap, person = await first_move(stage), await first_mover(stage)
    lie = [Line("will-lose", (SeatHolder(seat=0, user=person.id, name=person.name),))]
    for module in ("chats", "service"):
        patch.setattr(f"lama_bot.{module}.questions.forecast", lambda *_: lie)
    hand = await person.private.until(lambda message: message.button("Journal"))
    await person.press(hand, f"quit:{tap.data.split(':')[1]}")
    await person.tap(person.private, "Yes")


@pytest.mark.parametrize(
    ("meddle", "failure"),
    [
        (disown_a_tap, "moves: nobody tapped"),
        (undo_moves, "does not follow from its last save"),
        (accept_a_move_that_was_not_made, "was accepted, but"),
        (hurry_the_clocks, "ran out after"),
        (take_an_edit_for_a_call, "was not called for turn"),
        (claim_that_telegram_is_down, "while Telegram was down"),
        (lose_a_notice, "bulk:"),
        (lift_the_allowance, "allowance:"),
        (drop_commands, "is not answered in time"),
        (lose_a_command_in_a_storm, "is never answered"),
        (hold_up_the_chats, "is not shown in time"),
        (show("Your cards: 🦙 🦙"), "secrets:"),
        (show("Ben holds 🦙 🦙 🦙 🦙 🦙 🦙"), "secrets:"),
        (show("Ben drew 🦙"), "secrets:"),
        (show_the_seed, "secrets: the seed"),
        (shrink_the_budget, "overspends"),
        (hide_a_429, "was told to wait"),
        (take_the_lease, "lease:"),
        (garble_messages, "truth:"),
        (count_twice, "and has 2"),
        (rank_twice, "is ranked for 2"),
        (log_an_error, "log: Oh no"),
        (let_in_an_intruder, "access:"),
        (export_a_game_too_many, "has 1 games of 0"),
        (forget_an_erasure, "a restore brings back"),
        (send_a_table_to_somebody_who_was_kicked, "rights:"),
        (cut_off_redis, "stuck:"),
        (offer_what_is_refused, "and told not-seated"),
        (leave_the_menu_off_the_hand, "and the page differ"),
        (keep_outdated_buttons, "kept an outdated part of a page"),
        (keep_an_outdated_hand, "kept an outdated part of a message"),
        (say_what_yes_will_not_do, "questions:"),
    ],
)
def test_a_broken_promise_is_noticed(meddle: Meddling, failure: str) -> None:
    """Not every run gives a broken promise the occasion to show, so it gets a few."""
    outcomes = (_failure_of_a_run(seed, meddle) for seed in range(SEED, SEED + 4))

    assert failure in next(filter(None, outcomes), "nothing was noticed")


def _failure_of_a_run(seed: int, meddle: Meddling) -> str | None:
    async def run(patch: pytest.MonkeyPatch) -> str | None:
        stage = Stage(seed)
        whole_run = Run(stage)
        meddling = asyncio.create_task(meddle(stage, patch))
        outcome = await whole_run.outcome()
        assert meddling.done()
        return outcome.failure

    with pytest.MonkeyPatch.context() as patch, asyncio.Runner(loop_factory=SharedLoop) as runner:
        patch.setattr(Faults, "rage", lambda faults, seconds: asyncio.sleep(seconds))
        patch.setattr(Run, "_other_events", lambda run: nullcontext())
        return runner.run(run(patch))
