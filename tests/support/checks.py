from tests.support.chatting import move_buttons


async def assert_clean_end(telegram):
    """Every tap was answered, no move button is left, and no call was refused."""
    chats = telegram.chats.values()
    await telegram.until(lambda: not telegram.unanswered)
    await telegram.until(lambda: not any(move_buttons(m) for c in chats for m in c.messages))
    assert [call for call in telegram.refused if call.method != "sendChatAction"] == []
