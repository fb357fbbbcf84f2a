"""A room that is copied in memory is the room that Redis would give."""

import pytest

from lama_bot.chats.state import RoomDocument
from lama_bot.store import formats
from lama_bot.store.copying import copy_of
from lama_bot.tables.model import Model

pytestmark = pytest.mark.virtual_time


def changeable_parts(value):
    if isinstance(value, Model | list | dict | set):
        yield id(value)
    if isinstance(value, Model):
        value = vars(value)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from changeable_parts(item)


async def test_a_copy_is_equal_and_shares_nothing_that_can_change(party, host):
    club, saved = await party(3).deal(bots=1), []
    store = host.parts.runtime.store
    store.subscribe(lambda _: saved.extend(table.document for table in store.live.values()))
    ana = club.people[0]
    await club.tap(ana, "Yes", await club.ask(ana, "/stop", club.group))

    assert any(question.outcome for one in saved for question in one.chat.questions)
    for original in saved:
        copy = copy_of(original)
        assert copy == original
        assert formats.write(copy) == formats.write(original)
        assert formats.write(formats.read(RoomDocument, formats.write(copy))) == formats.write(copy)
        assert not {*changeable_parts(copy)} & {*changeable_parts(original)}
