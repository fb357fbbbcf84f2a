"""The person who asks for something, and what they may do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from lama_bot.chats.state import Place
from lama_bot.tables.access import Access, Membership
from lama_bot.tables.refusals import Refusal, Why


@dataclass(frozen=True)
class Restrictions:
    """What the host forbids at this moment."""

    access: Access = field(default_factory=Access)
    is_guest: bool = False  # The actor may sit at a friend's table, but open none.
    is_quota_spent: bool = False

    def refusal_to_play_in(self, place: Place | None) -> Why | None:
        if place and not self.access.lets_in_group(place.chat):
            return Why.NOT_LET_IN
        return Why.QUOTA_SPENT if self.is_quota_spent else None


@dataclass(frozen=True)
class Actor:
    id: int
    name: str
    language: str
    membership: Callable[[int], Awaitable[Membership]]  # Looks the actor up in a group, by its id.
    app_language: str = ""
    acts_in: int | None = None  # The chat they are acting in, so it needs no membership check.
    is_anonymous: bool = False  # They write in a group's or a channel's name.
    restrictions: Restrictions = field(default_factory=Restrictions)

    async def is_admin(self, place: Place | None) -> bool:
        return place is not None and await self.membership(place.chat) is Membership.ADMIN

    async def require_admin(self, place: Place | None) -> None:
        if not await self.is_admin(place):
            raise Refusal(Why.ADMINS_ONLY)

    async def require_member(self, group: int, was_seen_there: bool = False) -> None:
        """Refuse an actor who is not in the group. A link can be forwarded to outsiders."""
        if group == self.acts_in:
            return
        membership = await self.membership(group)
        if not (membership.is_in or (was_seen_there and membership is not Membership.BANNED)):
            raise Refusal(membership.refusal)
