"""Logging: one line per event, with secrets hidden."""

import logging
import traceback
from collections.abc import Iterable
from pathlib import Path

FRAMES_SHOWN = 6
SHORTEST_SECRET = 4  # Masking a shorter secret would garble ordinary words, and so reveal it.


class OneLine(logging.Formatter):
    def __init__(self) -> None:
        super().__init__()
        self.secrets: list[str] = []

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            frames = reversed(traceback.extract_tb(error.__traceback__)[-FRAMES_SHOWN:])
            places = " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in frames)
            text += f": {type(error).__name__}: {error} (at {places})"
        for secret in self.secrets:
            text = text.replace(secret, "***")
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        return f"{when} {record.levelname} {' '.join(text.split())}"


_FORMATTER = OneLine()


def set_up(level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_FORMATTER)
    # Below WARNING, libraries log URLs that contain the token, and players' hands.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("lama_bot").setLevel(level)


def hide(secrets: Iterable[str]) -> None:
    _FORMATTER.secrets += [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]
