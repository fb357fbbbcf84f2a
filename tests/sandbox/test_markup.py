import re

import pytest

from lama_bot.sandbox import Entity, markup
from lama_bot.sandbox.markup import parse
from lama_bot.sandbox.wire import ApiError


def test_html_becomes_text_and_entities_in_utf16_units():
    source = '\n🦙 <b>a <a href="tg://user?id=1">&lt;b&gt;</a></b> &amp;&#33; &nbsp; /go@a_bot '
    assert parse(source, "HTML") == (
        "🦙 a <b> &! &nbsp; /go@a_bot",
        [
            Entity("bold", 3, 5),
            Entity("text_link", 5, 3, "tg://user?id=1"),
            Entity("bot_command", 19, 9),
        ],
    )


def test_without_a_parse_mode_tags_are_text():
    assert parse("<b>12/40</b>") == ("<b>12/40</b>", [])


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("é <x>", 'Unsupported start tag "x" at byte offset 3'),
        ("1 < 2 <b>!</b>", 'Unsupported start tag "" at byte offset 2'),
        ("<b", "Unclosed start tag at byte offset 0"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>a</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_html_is_refused(source, problem):
    with pytest.raises(ApiError, match=re.escape(f"can't parse entities: {problem}")):
        parse(source, "HTML")


@pytest.mark.parametrize(
    "html", ['<tg-time unix="1" format="rt">x</tg-time>', "<a href=tg://user?id=1>x</a>"]
)
def test_a_mixed_time_format_and_an_unquoted_address_are_refused(html):
    with pytest.raises(ApiError, match="can't parse entities"):
        markup.parse(html, "HTML")
