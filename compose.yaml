# docker compose up                      a live contest at http://127.0.0.1:8080
# docker compose --profile workers up    the same, judged by workers through Redis
# The GOLF_ settings are optional, and go in a file named .env. docs/hosting.md lists them.
name: golf

# The image is built here, and never fetched.
x-golf: &golf
  image: localhost/golf
  pull_policy: never
  restart: unless-stopped
  # golf closes within 5 s. Unless told otherwise, podman gives it none.
  stop_grace_period: 10s

services:
  golf:
    <<: *golf
    build:
      context: .
      args:
        LANGUAGES: ${GOLF_LANGUAGES:-core}
    command:
      - serve
      - --init=${GOLF_CHALLENGES:-}
      - --host=0.0.0.0
      - --public-url=${GOLF_PUBLIC_URL:-http://${GOLF_HOST:-127.0.0.1}:${GOLF_PORT:-8080}}
      - --proxy=${GOLF_PROXY:-false}
      # This file exists while the profile's Redis runs. Without it the server judges by itself.
      - --queue-file=/run/golf/queue
    ports:
      - ${GOLF_HOST:-127.0.0.1}:${GOLF_PORT:-8080}:8080
    volumes:
      - contest:/contest
      - queue:/run/golf:ro

  redis:
    <<: *golf
    profiles: [workers]
    command: [redis, --host=redis, --queue-file=/run/golf/queue]
    user: "65534:65534"
    healthcheck:
      disable: true
    volumes:
      - queue:/run/golf

  worker:
    <<: *golf
    profiles: [workers]
    command: [worker, --queue-file=/run/golf/queue]
    depends_on:
      golf:
        condition: service_healthy
    deploy:
      replicas: ${GOLF_WORKERS:-2}
    healthcheck:
      disable: true
    volumes:
      - contest:/contest:ro
      - queue:/run/golf:ro

volumes:
  # All of the contest's state.
  contest:
  # Redis's address and password, in memory only.
  queue:
    driver_opts:
      type: tmpfs
      device: tmpfs
      o: mode=1777
