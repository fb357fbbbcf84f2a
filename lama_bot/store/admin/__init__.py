"""What the host needs from Redis: backups, usage counts and health checks."""
