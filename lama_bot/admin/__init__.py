"""What the bot does for its host: status, alarms, backups, the Redis quota and the access list."""
