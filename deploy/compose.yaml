# The bot with PostgreSQL. Put TELEGRAM_BOT_TOKEN and a POSTGRES_PASSWORD of your choice in .env,
# then, from the repository's root:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: twentyfour

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      DATABASE_URL: postgresql://twentyfour@db/twentyfour
      # Apart from the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env and pass --env-file .env}
      LISTEN: 0.0.0.0:8080
    # With WEBHOOK_URL or PUBLIC_URL set, this opens them to an HTTPS proxy on the same host:
    # ports: ["127.0.0.1:8080:8080"]
    volumes:
      - files:/data
    depends_on:
      db:
        condition: service_healthy
    # Docker cannot exempt an exit status. If the bot keeps exiting with 2, a setting or the token
    # is wrong, and its log says which.
    restart: unless-stopped
    stop_grace_period: 25s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: twentyfour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env and pass --env-file .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a passing server on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=twentyfour]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
  files:
