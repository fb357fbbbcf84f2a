"""Handlers change state for an update, and answer the person. `routes.py` lists them."""
