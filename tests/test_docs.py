import re
from pathlib import Path

import pytest

from lama_bot.settings import NAMES
from tests.support.commands import PLAYER_COMMANDS

PROJECT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text("utf-8") for page in [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]
}


def test_the_engines_example_plays_a_game():
    [example] = re.findall(r"```python\n(.*?)```", PAGES[PROJECT / "docs/reference.md"], re.S)

    exec(example, names := {})

    assert max(names["game"].scores) >= 40


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists()
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.M)
        anchors = [
            re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
        ]
        assert anchor in ["", *anchors]


def test_every_setting_and_chat_command_is_documented():
    assert [name for name in NAMES if f"`{name}`" not in PAGES[PROJECT / "docs/hosting.md"]] == []
    for guide in ("docs/guide.md", "docs/guide.fr.md"):
        assert {c for c in PLAYER_COMMANDS if f"`/{c}`" not in PAGES[PROJECT / guide]} <= {"start"}
