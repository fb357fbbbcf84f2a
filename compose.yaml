# The bot and its Redis: `docker compose up --detach --build`. Settings come from .env.
# For the card table, also set COMPOSE_PROFILES=https and LAMA_APP_URL=https://<your domain> there.
services:
  bot:
    build: .
    env_file: .env
    environment:
      REDIS_URL: ${REDIS_URL:-redis://redis:6379}
      PORT: "8080"
      PRINT_COMMANDS_AS: docker compose run --rm -T bot lama-bot
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(f"http://127.0.0.1:{os.environ['PORT']}/healthz")
      start_period: 30s
    stop_grace_period: 30s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: [redis-server, --appendonly, "yes"]
    volumes: [redis:/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

  # Caddy gets and renews the certificate. Ports 80 and 443 must lead here from the internet.
  https:
    profiles: [https]
    image: caddy:2-alpine
    environment:
      ADDRESS: ${LAMA_APP_URL:-}
    # The shell drops a final slash, which Caddy would refuse.
    command: [sh, -c, 'exec caddy reverse-proxy --from "$${ADDRESS%/}" --to bot:8080']
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

volumes:
  redis:
  certificates:
