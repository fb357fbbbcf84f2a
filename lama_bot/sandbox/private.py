"""The chat between one person and the bot."""

from .chats import Chat, Watcher
from .service import Service
from .users import User
from .wire import Json, forbidden


class PrivateChat(Chat):
    def __init__(
        self, world: Service, onlookers: list[Watcher], person: User, started: bool
    ) -> None:
        super().__init__(world, onlookers, person.id, person.name)
        self.started = started
        self.blocked = False
        self.topics: set[int] = set()
        self.opened_by: str | None = None
        """The link that led a newcomer here, whose payload waits for them to press Start."""

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.title}

    def member(self, user: Json) -> Json:
        if self.blocked and user is self.world.bot:
            return {"user": user, "status": "kicked", "until_date": 0}
        return {"user": user, "status": "member"}

    def check_access(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def check_send(self, topic: int | None) -> None:
        if topic not in self.topics:
            super().check_send(topic)
