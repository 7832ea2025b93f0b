#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to CMake.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=cmake/bootstrap.sh
source "$root/cmake/bootstrap.sh"

install_packages "${test_packages[@]}"
build "$root" all -DMD3LAB_TESTS=ON "$@"
cd "$root"
build/md3lab-tests --gtest_brief=1
# Debian's own Python, which is the one that has the packages.
/usr/bin/python3 -B -m pytest -c tests/pytest.ini tests --ignore tests/windows --numprocesses auto --maxprocesses 4
