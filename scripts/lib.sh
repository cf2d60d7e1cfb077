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

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs Debian packages, or says what to install where it cannot.
install_packages() {
  local advice=$1
  shift
  command -v apt-get >/dev/null || fail "$advice"
  [ "$(id -u)" = 0 ] || command -v sudo >/dev/null || fail "As root, run: apt-get install $*"
  step "Installing $*"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null ||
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

# Prints the Debian packages that scripts/test-browsers needs and this machine lacks.
missing_browser_packages() {
  local pair
  for pair in firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth; do
    command -v "${pair%:*}" >/dev/null || echo "${pair#*:}"
  done
}

# Whether those are installed, or apt offers them. Ubuntu has no firefox-esr.
can_have_other_browsers() {
  local package
  for package in $(missing_browser_packages); do
    command -v apt-cache >/dev/null || return 1
    [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]] || return 1
  done
}

need_other_browsers() {
  local missing
  missing=$(missing_browser_packages)
  # shellcheck disable=SC2086 # One word for each package.
  [ -z "$missing" ] || install_packages "This needs Debian's packages: ${missing//$'\n'/ }." $missing
}

# Installs a package unless its program is there. Tests start servers of their own, so the service
# that a new package starts is turned off.
need_server() {
  local program=$1 package=$2 service=$3 folder
  command -v "$program" >/dev/null && return
  for folder in /usr/sbin /usr/lib/postgresql/*/bin; do
    [ -x "$folder/$program" ] && return
  done
  install_packages "Install $package, and put $program on your PATH." "$package"
  if [ -d /run/systemd/system ]; then
    as_root systemctl disable --now --quiet "$service"
  else
    as_root service "$service" stop >/dev/null 2>&1 || true
  fi
}

# The tests run the example bots, and make a certificate for one of them to trust.
need_python() {
  command -v python3 >/dev/null || install_packages "Install Python 3.9 or newer." python3
  command -v openssl >/dev/null || install_packages "Install OpenSSL." openssl
}

need_cluster() {
  need_server postgres postgresql postgresql
  need_server nats-server nats-server nats-server
}

# Call before building with Cargo.
prepare_build() {
  command -v cargo >/dev/null || fail "Install Rust, from https://rustup.rs."
  if [ ! -d web/generated/types ] || [ ! -d web/node_modules ]; then
    # Cargo does not watch what its build script makes, so it must be told to make it again.
    touch web/package.json
  fi
}

# Builds the server with the given Cargo flags, and sets PLUMMET_BINARY to it.
build_server() {
  prepare_build
  PLUMMET_BINARY=$(cargo build --locked --workspace --bins --message-format json-render-diagnostics "$@" |
    sed -n 's/.*"executable":"\([^"]*plummet\)".*/\1/p')
  export PLUMMET_BINARY
}

# The same, unless PLUMMET_BINARY names one already.
need_binary() {
  [ -n "${PLUMMET_BINARY:-}" ] || build_server "$@"
  [ -x "$PLUMMET_BINARY" ] || fail "There is no program at $PLUMMET_BINARY."
}
