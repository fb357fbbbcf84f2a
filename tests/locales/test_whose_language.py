"""Each reads their own language, and the group its own."""

import pytest

from lama_bot import locales
from lama_bot.locales import Voice
from tests.support.chatting import from_bot, saying
from tests.support.party import solo
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


async def test_a_chosen_language_reaches_the_menu_and_a_finished_games_buttons(host, telegram):
    ana = telegram.person("Ana")
    game = await solo(host, ana)
    await game.finish(10, 45, 20)

    def menu():
        return telegram.menus.shown(ana.id, ana.id, "en", is_admin=False)[0]["description"]

    await game.tap(ana, "Language", settings := await game.ask(ana, "/settings"))
    await game.tap(ana, "Français", settings)

    assert menu() == "Jouer contre des bots"
    assert [message for message in from_bot(ana.private) if message.button("Rematch")] == []
    assert (await game.hand(ana)).button("Revanche")
    await game.tap(ana, "Oui", await game.ask(ana, "/forgetme"))
    assert menu() == "Play against bots"


async def test_an_answer_names_the_button_that_is_on_screen(party, telegram):
    club = party(2, language="fr")
    ben = club.people[1]
    ben.language = "en"
    await club.open()
    await telegram.person("Cy", started=False).tap(club.group, "Rejoindre", follow=False)

    assert "Tap Distribuer again" in (await ben.tap(club.group, "Distribuer")).text
    await club.confirm(ben, "Distribuer", club.lobby)
    await club.rig(turn=1)
    await ben.tap(club.group, "Mes cartes")
    assert "Tap Se retirer again" in (await ben.tap(club.group, "Se retirer")).text
    assert "Ben a quitté la table" in (await club.ask(ben, "/leave")).text
    assert "Le but" in (await club.ask(ben, "/rules")).text


@pytest.mark.settings(LAMA_LANGUAGE="de")
@pytest.mark.parametrize("tag", ["ja", None])
async def test_an_unknown_language_falls_back_to_the_tables_and_then_the_hosts(party, tag):
    club = party(2, language="fr")
    ben = club.people[1]
    ben.language = tag

    await club.deal()

    assert "Tes cartes" in (await club.hand(ben)).text
    assert Voice("de")("rules-goal") in (await club.ask(ben, "/rules", ben.private)).text


async def test_what_telegram_says_of_a_person_or_a_group_is_kept_fresh(party, host):
    club = party(2)
    ana, ben = club.people
    ben.language = None
    await (await club.deal()).rig(turn=1)

    ben.language, ben.name, club.group.title = "fr", "Benoît", "New name"
    (await club.board()).posted_in = club.group.to_json()
    await ben.tap(club.group, "My cards")
    await quiet(host)

    assert "Tes cartes" in (await club.hand(ben)).text
    assert (await club.hand(ana)).text.startswith("Benoît's turn · New name")
    ben.language = None
    assert "Tu as pioché" in (await ben.tap(ben.private, "Piocher")).text


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    """English, and a regional one that lacks one message and has another wrong."""
    (tmp_path / "en.ftl").write_bytes((locales.FOLDER / "en.ftl").read_bytes())
    (tmp_path / "nl-BE.ftl").write_text("your-turn = Jouw beurt!\nyou-drew = { $kaart }\n")
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    monkeypatch.setattr(locales, "LANGUAGES", ("en", "nl-BE"))


@pytest.mark.usefixtures("catalogues")
@pytest.mark.parametrize("tag", ["nl-be", "nl_BE", "nl", "nl-NL"])
async def test_a_regional_catalogue_is_found_and_its_gaps_are_in_english(party, tag):
    club = await (await party(2, language=tag).deal()).rig((1,))
    ana = club.people[0]

    assert await ana.private.until(saying("Jouw beurt!"))
    assert "You drew" in (await ana.tap(ana.private, "Draw")).text
