#!/bin/sh
# Installs what `make bench` or `make test` lacks: Debian packages, then a virtual environment.
# Usage, from the repository's root: setup.sh bench|test VENV
set -eu
job=$1
venv=$2

say() { echo "$*" >&2; }
fail() {
    say "$*"
    exit 1
}

# Each line of packages.txt: a Debian package, the first job that needs it, and a command that succeeds if it is there.
missing_packages() {
    while read -r package needed_by probe; do
        case $job/$needed_by in
        */bench | test/test) sh -c "$probe" </dev/null >/dev/null 2>&1 || printf ' %s' "$package" ;;
        esac
    done <<PACKAGES
$(grep -v '^#' tools/packages.txt)
PACKAGES
}

install_packages() {
    missing=$(missing_packages)
    [ -n "$missing" ] || return 0
    command -v apt-get >/dev/null ||
        fail "make $job needs your system's equivalents of these Debian packages:$missing"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "make $job needs packages. As root, run: apt-get install$missing"
        as_root=sudo
    fi
    say "Installing Debian packages${as_root:+ with sudo}:$missing"
    $as_root apt-get update -qq >&2 || say "apt-get update failed; trying with the lists at hand"
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2 ||
        fail "apt-get could not install:$missing"
}

install_python_packages() {
    # A moved checkout or a changed list makes the stamp stale.
    wanted=$( (pwd && cat pyproject.toml tools/constraints.txt) | cksum)
    [ "$(cat "$venv/ready-$job" 2>/dev/null)" != "$wanted" ] || return 0
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "allaes needs Python 3.11 or later, and python3 is $(python3 --version)"
    say "Installing Python packages into $venv"
    python3 -m venv "$venv"
    project=.
    [ "$job" = bench ] || project='.[test]'
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -c tools/constraints.txt -e "$project" >&2 ||
        fail "pip could not install the Python packages"
    echo "$wanted" >"$venv/ready-bench"
    echo "$wanted" >"$venv/ready-$job"
}

install_packages
install_python_packages
