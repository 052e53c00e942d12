#!/usr/bin/env bash
# Reads the files that only GitHub, Docker or a server can run.
set -euo pipefail
cd "$(dirname "$0")/.."

actionlint
shellcheck --external-sources .ci/run .ci/*.sh deploy/*.sh

compose() {
  env -u POSTGRES_PASSWORD -u RONDA_S3_SECRET_ACCESS_KEY "$@" \
    docker-compose --file deploy/compose.yaml --env-file deploy/compose.env.example config --quiet
}
compose POSTGRES_PASSWORD=x RONDA_S3_SECRET_ACCESS_KEY=x
for given in POSTGRES_PASSWORD RONDA_S3_SECRET_ACCESS_KEY; do
  if compose "$given=x" 2>/dev/null; then
    echo "deploy/compose.yaml has a default password." >&2
    exit 1
  fi
done
