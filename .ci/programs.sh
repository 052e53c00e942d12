# shellcheck shell=bash

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Debian starts what it installs. The tests start their own, on free ports.
retire_service() {
  [ ! -d /run/systemd/system ] || as_root systemctl disable --now "$1"
}

install_from_debian() {
  export PATH="$PATH:/usr/sbin"
  command -v git >/dev/null || apt_install git
  if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    apt_install postgresql
    retire_service postgresql
  fi
  if ! command -v nginx >/dev/null; then
    apt_install nginx-light
    retire_service nginx
  fi
  [ -e /usr/lib/nginx/modules/ngx_http_brotli_static_module.so ] ||
    apt_install libnginx-mod-http-brotli-static
  [ -n "${RONDA_CHROMIUM:-}" ] || command -v chromium-headless-shell >/dev/null ||
    apt_install chromium-headless-shell
}

# What Debian lacks, or has too old. It is kept between runs.
install_from_conda_forge() {
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/ronda-ci"
  export PATH="$PATH:$folder/bin"

  local program is_complete=true
  for program in weed actionlint shellcheck docker-compose; do
    command -v "$program" >/dev/null || is_complete=false
  done
  "$is_complete" && return

  if ! command -v micromamba >/dev/null; then
    echo "Put micromamba on PATH, or else weed (SeaweedFS), actionlint, shellcheck and docker-compose." >&2
    return 1
  fi
  micromamba create -q -y -p "$folder" -c conda-forge --override-channels \
    seaweedfs=4.18 actionlint=1.7.12 docker-compose=5.5.1 shellcheck
}
