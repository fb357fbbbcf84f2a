"""What every chat and person relies on: the bot, fresh ids, the date and the bot's updates."""

import itertools
import re
from collections.abc import Callable

from lama_bot.sandbox.attachments import Upload

from .updates import Updates
from .wire import Json

BOT_ID = 7_000_000_001
LINK = re.compile(
    r"(?a)(?:https?://)?t\.me/(\w+)(?:\?(start|startgroup|startapp)(?:=([\w-]{0,64}))?)?"
)


class Service:
    def __init__(self, name: str, username: str, now: Callable[[], float]) -> None:
        self.username = username
        self.bot: Json = {"id": BOT_ID, "is_bot": True, "first_name": name, "username": username}
        self.token = f"{BOT_ID}:sandbox-token-that-opens-nothing-else"
        self.main_app: str | None = None  # The address of its main Mini App, as set in BotFather.
        self.files: dict[str, Upload] = {}  # The documents that were sent, by their ids.
        self.other_usernames: list[str] = []
        self.now = now
        # Real ids do not fit in 32 bits.
        self.ids = itertools.count(5_000_000_001)
        self.updates = Updates()

    def describe_bot(self) -> Json:
        names = [self.username, *self.other_usernames]
        abilities = {"can_join_groups": True, "has_main_web_app": bool(self.main_app)}
        return self.bot | abilities | {"active_usernames": names}

    def keep_file(self, content: bytes) -> Upload:
        upload = Upload(f"file-{len(self.files)}", content, is_document=True)
        self.files[upload.file_id] = upload
        return upload

    def read_link(self, url: str) -> tuple[str, str] | None:
        """Give the kind ("start", "startgroup", "startapp" or "") and payload of a bot link."""
        link = LINK.fullmatch(url)
        if not link or link[1].lower() != self.username.lower():
            return None
        return link[2] or "", link[3] or ""
