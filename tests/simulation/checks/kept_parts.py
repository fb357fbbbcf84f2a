"""Whatever a page or a chat keeps from move to move is what would be drawn afresh."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import orjson

from lama_bot.page import drawing
from lama_bot.workers import table_job
from lama_bot.workers.delivery.layout import layout
from lama_bot.workers.delivery.wanted import Layout
from tests.harness.pages import Json
from tests.simulation.trace import Trace


@contextmanager
def watching_what_is_kept(trace: Trace) -> Iterator[None]:
    draw = drawing.draw

    def draw_and_compare(document: Any, *arguments: Any) -> Json:
        screen = draw(document, *arguments)
        afresh: list[Any] = [*arguments[:-1], drawing.Kept()]
        with patch.object(drawing, "_LATEST", drawing._LatestTable()):
            fresh = draw(document, *afresh)
        if orjson.dumps(screen) != orjson.dumps(fresh):
            trace.fail(f"offers: {document.id} has kept an outdated part of a page")
        return screen

    def lay_out_and_compare(document: Any, *arguments: Any) -> Layout:
        messages = layout(document, *arguments)
        if messages != layout(document, *arguments[:-1]):
            trace.fail(f"offers: {document.id} has kept an outdated part of a message")
        return messages

    with (
        patch.object(drawing, "draw", draw_and_compare),
        patch.object(table_job, "layout", lay_out_and_compare),
    ):
        yield
