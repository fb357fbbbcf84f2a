"""What people can do, with the permission checks: open, join, deal, move, leave, stop.

Each function takes a transaction and, if a person acts, an `Actor`. None knows of Telegram.
"""
