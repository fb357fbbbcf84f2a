"""The subcommands of `lama-bot`, except `run`, which is in `app.py`."""

PIPE = "-"  # In place of a file's name: standard input, or standard output.
