"""Whom the owner has let in or kept out. It holds ids, and no name."""

from enum import StrEnum

from lama_bot.tables.model import Document

ALL = "all"
MOST_WAITING = 200


class Verdict(StrEnum):
    ASKED = "asked"  # The owner has not answered yet.
    GUEST = "guest"  # The same, but they came by a friend's invitation.
    ALLOWED = "allowed"
    REFUSED = "refused"
    BANNED = "banned"


class Access(Document):
    """There is one, so that a process can keep all of it in memory."""

    id: str = ALL
    verdicts: dict[int, Verdict] = {}  # By the id of a person or a group.

    def having(self, *verdicts: Verdict) -> list[int]:
        return [id for id, verdict in self.verdicts.items() if verdict in verdicts]

    def record(self, id: int, verdict: Verdict | None) -> None:
        self.verdicts.pop(id, None)
        if verdict:
            self.verdicts[id] = verdict
        for unanswered in (Verdict.ASKED, Verdict.GUEST):
            for oldest in self.having(unanswered)[:-MOST_WAITING]:
                del self.verdicts[oldest]
