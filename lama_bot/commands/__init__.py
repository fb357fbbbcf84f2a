"""The subcommands of `lama-bot`, except `run`, which is in `app.py`."""
