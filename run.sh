#!/usr/bin/env bash
# Installs what is missing, builds build/md3lab, and starts it with the arguments given.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=cmake/bootstrap.sh
source "$root/cmake/bootstrap.sh"

install_packages "${build_packages[@]}"
build "$root" md3lab
exec "$root/build/md3lab" "$@"
