#!/usr/bin/env bash
# release.sh APP VERSION [ARCHIVE]
#
# Makes that version of the app live, in the folder that this script is in. It
# first unpacks ARCHIVE, or standard input for "-". With no archive, it goes back
# to a version that is there already.
set -euo pipefail
shopt -s nullglob
umask 022

fail() {
  echo "$1" >&2
  exit 1
}

app=${1:-} version=${2:-} archive=${3:-}
[[ $app =~ ^(api|shell|company|guardian|internal)$ && $version =~ ^[0-9][0-9A-Za-z.-]*$ ]] ||
  fail "Usage: release.sh api|shell|company|guardian|internal VERSION [ARCHIVE]"
[[ -z $archive || $archive == - ]] || exec <"$archive"

cd "$(dirname "$0")"
# Apps are released side by side, and share each config.json.
exec 9>.release.lock
flock 9

# A version's files never change, since browsers keep them for a year.
if [[ -n $archive && ! -d $app/$version ]]; then
  draft=$app/.unpacking
  rm -rf "$draft"
  mkdir -p "$draft"
  if [ "$app" = api ]; then
    cat >"$draft/ronda.tgz"
    npm install --prefix "$draft" --ignore-scripts --no-audit --no-fund "./$draft/ronda.tgz"
  else
    tar -xz --no-same-owner -C "$draft"
  fi
  mv "$draft" "$app/$version"
fi
[ -d "$app/$version" ] || fail "There is no $app/$version. Give its archive."

# By renaming, so that no request finds the link missing.
point() {
  ln -sfn "$2" "$1.new"
  mv -T "$1.new" "$1"
}

case $app in
  api)
    point api/current "$version"
    api/restart 9>&-
    ;;
  shell)
    for deployment in deployments/*/; do
      live=$(readlink "${deployment}shell" || true)
      [ "$live" != "../../shell/$version" ] || continue
      [ -z "$live" ] || point "${deployment}previous-shell" "$live"
      point "${deployment}shell" "../../shell/$version"
    done
    ;;
  *)
    for config in deployments/*/config.json; do
      sed -i -E "s#\"/remotes/$app/[^\"]*\"#\"/remotes/$app/$version/\"#" "$config"
    done
    ;;
esac
echo "$app $version is live."
