"""The checks that an update passes before its handler. `gates.py` lists them in order."""
