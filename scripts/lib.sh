# Shared by the scripts beside it. Sourcing it moves to the repository's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() {
  echo "$*" >&2
  exit 1
}

step() {
  printf '\n== %s\n' "$*"
}

# Installs Debian packages, or says what to install where it cannot.
install_packages() {
  local advice=$1 as_root=()
  shift
  command -v apt-get >/dev/null || fail "$advice"
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "As root, run: apt-get install $*"
    as_root=(sudo)
  fi
  step "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null ||
    fail "$advice"
}

# Sets CHROMIUM to a browser, installing one if there is none.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  install_packages "Install Chromium or Chrome, and set CHROMIUM to its path." chromium
  CHROMIUM=$(command -v chromium || command -v chromium-browser)
  export CHROMIUM
}

# Builds the server with the given Cargo flags, and sets PLUMMET_BINARY to it.
build_server() {
  command -v cargo >/dev/null || fail "Install Rust, from https://rustup.rs."
  if [ ! -d web/generated/types ] || [ ! -d web/node_modules ]; then
    # Cargo does not watch what its build script makes, so it must be told to make it again.
    touch web/package.json
  fi
  PLUMMET_BINARY=$(cargo build --locked --workspace --bins --message-format json-render-diagnostics "$@" |
    sed -n 's/.*"executable":"\([^"]*plummet\)".*/\1/p')
  export PLUMMET_BINARY
}
