"""A backup of many people, each with a record and a place in a group's ranking."""

from io import BytesIO
from typing import IO

from lama_bot.store.admin.backup_file import Writer, encode

FIRST = 6_000_000_000
CLUB = 50


def write_crowd(file: IO[bytes], people: int) -> None:
    """In the first release's format, which every release must read."""
    writer = Writer(file, now=0)
    for first in range(FIRST, FIRST + people, CLUB):
        club, members = -first, range(first, min(first + CLUB, FIRST + people))
        for id in members:
            stats = {"games": 9, "wins": id % 7, "finished": 9, "points": 250}
            person = {"format": 1, "id": id, "stats": stats, "groups": [club]}
            writer.add(encode({"key": f"person:{id}", "body": person}))
        standing = {"name": "Somebody", "games": 9, "rated": True, "mu": 25.3178, "sigma": 6.1234}
        ranking = {"format": 1, "id": club, "players": dict.fromkeys(members, standing)}
        writer.add(encode({"key": f"ranking:{club}", "body": ranking}))
    writer.end([])


def crowd(people: int) -> bytes:
    write_crowd(file := BytesIO(), people)
    return file.getvalue()
