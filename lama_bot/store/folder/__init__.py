"""The data folder, for a host with no Redis of their own. Start with `opening.py`.

A folder holds one of two stores: the files of a private Redis server, or the built-in store's
SQLite file. Both answer Redis commands, so the rest of the bot sees no difference.
"""
