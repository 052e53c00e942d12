# shellcheck shell=bash

# Starts a throwaway PostgreSQL, and exports RONDA_TEST_DATABASE_URL. It listens
# only on a socket in its own folder, and is removed when the calling script exits.
start_postgres() {
  postgres_bin=$(dirname "$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | head -n 1)")
  postgres_dir=$(mktemp -d /tmp/ronda-postgres.XXXXXX)
  [ "$(id -u)" != 0 ] || chown postgres "$postgres_dir"
  trap stop_postgres EXIT

  run_postgres initdb -D data -U ronda -A trust -E UTF8 --locale=C.UTF-8 >/dev/null
  run_postgres pg_ctl -D data -l log -w start \
    -o "-k $postgres_dir -c listen_addresses= -c fsync=off"
  export RONDA_TEST_DATABASE_URL="postgres://ronda@localhost/postgres?host=$postgres_dir"
}

stop_postgres() {
  run_postgres pg_ctl -D data -m immediate stop || true
  rm -rf "$postgres_dir"
}

# PostgreSQL refuses to run as root.
run_postgres() {
  local as=()
  [ "$(id -u)" != 0 ] || as=(runuser -u postgres --)
  (cd "$postgres_dir" && "${as[@]}" "$postgres_bin/$1" "${@:2}")
}
