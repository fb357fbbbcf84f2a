"""What must hold once the faults have stopped and the bot has had time to catch up."""

from collections.abc import Collection

from lama_bot.sandbox import Message
from tests.simulation import bot_state
from tests.simulation.bot_state import Expected, Saved
from tests.simulation.stage import Stage


def tap_what_a_late_edit_left(stage: Stage, tables: Collection[Saved]) -> bool:
    """Its process may have died, and then only a tap tells the bot. True if there was any."""
    tapped = False
    for table in tables:
        expected = bot_state.expected_messages(stage.redis, table.id, stage.links)
        for chat in sorted(stage.hung_in):
            for message in stage.telegram.chats[chat].messages:
                moves = _moves(message, table)
                if moves and not any(_is_true(message, one) for one in expected):
                    user = chat if chat > 0 else next(filter(None, table.users))
                    stage.trace.note("seed", f"{moves[0]} is tapped in {message.chat.title}")
                    stage.telegram.people[user].press_nowait(message, moves[0])
                    tapped = True
    return tapped


def check_chats(stage: Stage, tables: Collection[Saved]) -> None:
    """A send whose answer was lost may leave a twin, but only an older one."""
    for table in tables:
        if (table.is_open or table.game) and not bot_state.is_stored(stage.redis, table.id):
            stage.trace.fail(f"truth: {table.id} is no longer stored")
        truths: list[Message] = []
        for expected in bot_state.expected_messages(stage.redis, table.id, stage.links):
            if message := _find(stage, expected, table):
                truths.append(message)
        for chat in dict.fromkeys(message.chat for message in truths):
            last = max(message.id for message in truths if message.chat is chat)
            for message in chat.messages:
                if message.id > last and _moves(message, table):
                    stage.trace.fail(f"truth: {chat.title} ends with an outdated\n{message}")


def check_other_work(stage: Stage) -> None:
    for reader in stage.noticed:
        if not stage.telegram.chats[reader].messages:
            stage.trace.fail("bulk: a notice was never sent")


def check_records(stage: Stage, tables: Collection[Saved]) -> None:
    champions = [
        bot_state.champion_of(stage.redis, one.id) for one in tables if one.is_a_championship
    ]
    for person in stage.telegram.people.values():
        if (titles := bot_state.titles_won(stage.redis, person.id)) != champions.count(person.id):
            stage.trace.fail(f"records: {person.name} has {titles} titles")
        played = [table for table in tables if person.id in table.counts_for]
        counted = bot_state.games_counted(stage.redis, person.id)
        if counted != len(played):
            stage.trace.fail(f"records: {person.name} played {len(played)}, and has {counted}")
        groups = [table.chat for table in played if table.chat < 0]
        for group in dict.fromkeys(groups):
            ranked = bot_state.games_ranked(stage.redis, group, person.id)
            if ranked != groups.count(group):
                stage.trace.fail(f"records: {person.name} is ranked for {ranked} games")


def _find(stage: Stage, expected: Expected, table: Saved) -> Message | None:
    chat = stage.telegram.chats[expected.chat]
    message = chat.newest(lambda message: _is_true(message, expected))
    is_past_tapping = chat.id in stage.hung_in and not chat.newest(lambda m: _moves(m, table))
    if not message and not is_past_tapping:
        latest = "\n".join(map(str, chat.messages[-3:]))
        stage.trace.fail(f"truth: {chat.title} should show\n{expected.text}\nbut has\n{latest}")
    return message


def _is_true(message: Message, expected: Expected) -> bool:
    buttons = [button.data for button in message.buttons]
    return message.text == expected.text and buttons == expected.buttons


def _moves(message: Message, table: Saved) -> list[str]:
    offered = (button.data or "" for button in message.buttons)
    return [data for data in offered if data.startswith(f"m:{table.id}:")]
