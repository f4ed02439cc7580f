# Two nodes on one Redis and one PostgreSQL. Players on port 8000 and on port 8001 meet in the same lobby.
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    CLASSIQUE_REDIS: redis://redis:6379
    CLASSIQUE_DATABASE: postgresql://classique:${POSTGRES_PASSWORD:-classique}@postgres/classique
    CLASSIQUE_BACKUPS: /data
  volumes: ["backups:/data"]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy

services:
  node-1:
    <<: *node
    ports: ["8000:8000"]

  node-2:
    <<: *node
    ports: ["8001:8000"]

  redis:
    image: redis:8
    restart: unless-stopped
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    volumes: ["games:/data"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: classique
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-classique}
    volumes: ["archive:/var/lib/postgresql/data"]
    healthcheck:
      # While the image sets up its database, it answers on its socket but not over TCP.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "classique"]
      interval: 2s
      start_period: 60s

volumes:
  games:
  archive:
  backups:
