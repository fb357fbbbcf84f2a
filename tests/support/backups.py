"""Backups, as bytes."""

import json
from io import BytesIO

from lama_bot.service import restores
from lama_bot.store.admin import backup


async def export(connection, **options):
    await backup.export(connection, file := BytesIO(), **options)
    return file.getvalue()


async def restore(connection, file, now=0, overwrite=False, progress=None):
    with backup.checked(BytesIO(file), now) as checked:
        await backup.restore(connection, checked, restores.amend, overwrite, progress)
    return checked.contents


def bodies(file):
    """By key."""
    return {entry["key"]: entry["body"] for entry in json.loads(file)["entries"]}


def without_memberships(saved):
    """These bodies, as a restore into an empty store leaves them."""
    return {k: body | {"seen_in": []} if "seen_in" in body else body for k, body in saved.items()}
