#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL server, and exits as the command did.
# It syncs to disk only with POSTGRES_SYNCS=on.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 COMMAND..." >&2
  exit 2
fi

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
if [ ! -x "$bin/initdb" ]; then
  echo "$0: no PostgreSQL server under /usr/lib/postgresql. Install one: apt-get install postgresql" >&2
  exit 2
fi

dir=$(mktemp -d -t coldframe-postgres-XXXXXX)

# PostgreSQL refuses to run as root, and its own user may be unable to read the current folder.
as_owner() {
  if [ "$(id -u)" -eq 0 ]; then (cd "$dir" && runuser -u postgres -- "$@"); else "$@"; fi
}

stop() {
  if [ -f "$dir/data/postmaster.pid" ]; then
    as_owner "$bin/pg_ctl" stop --pgdata "$dir/data" --mode immediate --silent || true
  fi
  rm -rf "$dir"
}
trap stop EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

# Other users of the machine can reach a loopback port, so it gets a password.
password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$dir/password"
if [ "$(id -u)" -eq 0 ]; then chown -R postgres "$dir"; fi
as_owner "$bin/initdb" --pgdata "$dir/data" --username coldframe --pwfile "$dir/password" \
  --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
if ! as_owner "$bin/pg_ctl" start --pgdata "$dir/data" --log "$dir/log" --wait --silent \
  --options "-h 127.0.0.1 -p $port -k '' -c fsync=${POSTGRES_SYNCS:-off} -c full_page_writes=${POSTGRES_SYNCS:-off} -c max_connections=300"; then
  cat "$dir/log" >&2
  exit 2
fi

TEST_DATABASE_URL="postgres://coldframe:$password@127.0.0.1:$port/postgres" "$@"
