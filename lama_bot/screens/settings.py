"""A person's settings, their language, and what is stored about them."""

from lama_bot.locales import LANGUAGES, Voice
from lama_bot.offers import actions
from lama_bot.offers.page_actions import ShowPrivacy
from lama_bot.screens.buttons import button, grid
from lama_bot.screens.dialogs import Dialog, Row
from lama_bot.screens.names import capitalised


def settings(say: Voice, tips: bool, words_only: bool, on_page: bool) -> Dialog:
    """Words only is for the chat, and sound for the card table."""

    def state(on: bool) -> str:
        return say("tips-on" if on else "tips-off")

    rows = [
        Row([button(say("option-language", value=say("language-name")), actions.Languages(0))]),
        Row([button(say("option-tips", value=state(tips)), actions.SetTips(not tips))]),
    ]
    if on_page:
        rows.append(Row([button(say("page-privacy"), ShowPrivacy())]))
        return Dialog(say("page-settings"), rows, [say("settings-tips")], has_sound_switch=True)
    words = button(
        say("option-words", value=state(words_only)), actions.SetWordsOnly(not words_only)
    )
    lines = [say("settings-tips"), say("settings-words")]
    return Dialog(say("settings-title"), [*rows, Row([words])], lines)


def languages(say: Voice, part: int = 0) -> Dialog:
    buttons = [
        button(capitalised(Voice(tag)("language-name")), actions.SetLanguage(tag))
        for tag in LANGUAGES
    ]
    rows = grid(say, buttons, part, actions.Languages)
    automatic = button(say("button-telegram-language"), actions.SetLanguage(""))
    return Dialog(say("ask-language"), [*map(Row, rows), Row([automatic])])


def privacy(say: Voice, bot: str) -> list[str]:
    return [say("privacy", bot=f"@{bot}"), say("privacy-erased"), say("privacy-host")]
