"""Restores a backup that the owner sends to the bot: it is checked, and asked about first."""

from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from io import BytesIO

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.admin.access_list import AccessList
from lama_bot.admin.backups import BEFORE_RESTORE, Backups, Sent
from lama_bot.admin.owner import Owner
from lama_bot.botapi import calls
from lama_bot.botapi.calls import SentFile
from lama_bot.chats.messages import Reply
from lama_bot.locales import Voice
from lama_bot.outside import off_the_loop
from lama_bot.screens import notices, replies
from lama_bot.service import restores
from lama_bot.settings import printed
from lama_bot.store.admin import backup, census
from lama_bot.store.admin.backup_file import BadBackup
from lama_bot.store.admin.census import OpenRoom
from lama_bot.store.admin.usage import Chores
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction

LARGEST_DOWNLOAD = 20 * 2**20  # Telegram lets a bot download no more.


class Restoring:
    def __init__(
        self,
        bot: Bot,
        connection: Connection,
        store: Store,
        owner: Owner,
        backups: Backups,
        access_list: AccessList,
        now: Callable[[], float],
    ) -> None:
        self._bot, self._connection, self._store, self._now = bot, connection, store, now
        self._owner, self._backups, self._access_list = owner, backups, access_list

    async def ask(self, say: Voice, file: SentFile) -> None:
        """The question quotes the file, so that Yes finds it again in any process."""
        try:
            async with self._checked(file) as checked:
                now = await census.take(self._connection)
                counts = checked.contents.counts
                date = notices.BackupDate(checked.contents.date, bool(checked.contents.taken_at))
                titles = [room.title for room in checked.contents.lacks(now.open_rooms)]
                saved, present = (counts["person"], counts["ranking"]), (now.people, now.rankings)
        except (BadBackup, Unavailable) as problem:
            await self._refuse(say, problem)
        else:
            await self._owner.tell(
                notices.ask_restore(say, date, saved, present, titles), quotes=file.message
            )

    async def restore(self, say: Voice, file: SentFile, question: int, update: int) -> None:
        """`question` is the id of the message that was answered. Each restores once."""
        chores, chore = Chores(self._connection), f"restore:{question}"
        try:
            if not await chores.claim(chore):
                return
            async with self._checked(file) as checked:
                if (
                    await self._backups.send(BEFORE_RESTORE, say, even_unchanged=True)
                    is not Sent.DONE
                ):
                    await self._owner.tell(replies.line(say("restore-no-copy")))
                    return
                ended = checked.contents.lacks((await census.take(self._connection)).open_rooms)
                await backup.restore(self._connection, checked, restores.amend, overwrite=True)
        except (BadBackup, Unavailable) as problem:
            await self._refuse(say, problem)
            return
        for table in self._store.live.values():
            table.doubt()
        with suppress(Unavailable):
            await chores.finish(chore)
            await self._access_list.refresh(0)
            # Replies are stored under an update's id, and the question's edit has used this one.
            await self._store.change(partial(_tell_players, ended=ended), -update)
        await self._owner.tell(replies.line(say("restore-done")))

    @asynccontextmanager
    async def _checked(self, file: SentFile) -> AsyncIterator[backup.Checked]:
        if file.size > LARGEST_DOWNLOAD:
            raise BadBackup("Telegram lets a bot download 20 MB at most")
        try:
            content = await calls.download(self._bot, file.id)
        except TelegramError as error:
            raise BadBackup(f"Telegram does not give the file ({error})") from None
        with ExitStack() as stack:
            checking = backup.checked(BytesIO(content), self._now())
            yield await off_the_loop(partial(stack.enter_context, checking))

    async def _refuse(self, say: Voice, problem: Exception) -> None:
        other_way = printed("import --overwrite < backup.json")
        await self._owner.tell(notices.restore_refused(say, str(problem), other_way))


async def _tell_players(tx: Transaction, ended: list[OpenRoom]) -> None:
    languages = {(chat, room.topic): room.language for room in ended for chat in room.chats}
    for (chat, topic), language in languages.items():
        news = replies.line(Voice(language)("restore-ended-game"))
        tx.post(Reply(chat=chat, topic=topic, screen=news, is_bulk=True))
