"""How much of a solo game is waiting, on the default settings."""

import asyncio

from benchmarks.report import Row
from benchmarks.stage import stage
from lama_bot.sandbox import Message, Player
from lama_bot.sandbox.clock import monotonic

GAMES = 3
THINK = (2, 2)
PATIENCE = 60


async def solo(seconds: int) -> list[Row]:
    return list(await asyncio.gather(*map(_games_against, (1, 2, 5))))


async def _games_against(opponents: int) -> Row:
    """A wait runs from a tap to the next message with something to tap."""
    waits: list[float] = []
    async with stage(LAMA_PAUSE_SECONDS="1.5") as on:
        ana = on.telegram.person("Ana")
        player = Player(ana, THINK)

        def see(change: str, message: Message) -> None:
            is_playable = any(map(message.button, ("Fold", "Next round", "Rematch")))
            if change != "delete" and is_playable and len(player.taps) > len(waits):
                waits.append(monotonic() - player.taps[-1].time)

        ana.say(ana.private, "/lama")
        await ana.tap(ana.private, "Options")
        menu = await ana.private.until(lambda message: message.button("Done"))
        await ana.press(menu, menu.keyboard[1][opponents - 1].data)
        await asyncio.sleep(5)
        ana.private.watch(see)
        start, before = monotonic(), await on.commands()
        for _ in range(GAMES):
            ana.say(ana.private, "/lama")
            await player.play(PATIENCE)
        lasted, commands = monotonic() - start, await on.commands() - before - 1
    return {
        "opponents": opponents,
        "taps": len(player.taps),
        "share that is waiting": f"{1 - THINK[0] * len(player.taps) / lasted:.0%}",
        "longest wait": f"{max(waits):.2f} s",
        "Redis commands a tap": f"{commands / len(player.taps):.1f}",
    }
