"""Counts Redis commands: in all, for the quota, and by the person who caused them."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar

Charge = Callable[[int], None]  # Adds a number of commands to one person's account.

# Finds who pays for the current task's commands. A new task starts with its parent's value.
_find_payer: ContextVar[Callable[[], Charge | None]] = ContextVar("payer", default=lambda: None)


def charge_to(find_payer: Callable[[], Charge | None]) -> None:
    """From now on, charge this task's commands to whoever `find_payer` returns at the time."""
    _find_payer.set(find_payer)


def payer() -> Charge | None:
    return _find_payer.get()()


def charge(commands: int) -> None:
    """Charge the current payer. Call this for commands that a shared task will send for them."""
    if current := payer():
        current(commands)


class Meter:
    def __init__(self) -> None:
        self.spent = 0
        self.has_spent = asyncio.Event()  # Set at each command. Whoever waits for it clears it.

    def add(self, commands: int) -> None:
        self.spent += commands
        self.has_spent.set()
        charge(commands)
