# Two nodes on one Redis. Players on port 8000 and on port 8001 meet in the same lobby.
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    CLASSIQUE_REDIS: redis://redis:6379
  depends_on:
    redis:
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

volumes:
  games:
