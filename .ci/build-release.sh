#!/usr/bin/env bash
# If Nx finds APP affected since its last tag, makes dist/release/APP-VERSION.tgz
# and prints version=VERSION. Otherwise it prints nothing.
set -euo pipefail
cd "$(dirname "$0")/.."
app=$1

# A late run for an older commit must not undo a newer release.
[ -z "$(git tag --list "$app/*" --contains HEAD)" ] || exit 0

if last=$(git describe --tags --abbrev=0 --match "$app/*" 2>/dev/null); then
  affected=$(npx nx show projects --affected --base "$last" --head HEAD --json)
  [[ $affected == *"\"$app\""* ]] || exit 0
fi

version=$(node -p 'require("./package.json").version')-$(git rev-parse --short=12 HEAD)
archive=dist/release/$app-$version.tgz
mkdir -p dist/release
if [ "$app" = api ]; then
  npm run --silent package >&2
  mv "dist/ronda-${version%-*}.tgz" "$archive"
else
  npx nx build "$app" >&2
  tar -czf "$archive" -C "dist/apps/$app" .
fi
echo "version=$version"
