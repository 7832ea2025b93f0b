#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests: test.sh [WORD] [CMAKE OPTIONS].
# With a word, it runs only the tests whose names hold it, in any letter case.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=cmake/bootstrap.sh
source "$root/cmake/bootstrap.sh"

word=
if [[ ${1:--} != -* ]]; then
    word=$1
    shift
fi

install_packages "${test_packages[@]}"
build "$root" all -DMD3LAB_TESTS=ON "$@"
cd "$root"
# Debian's own Python, which is the one that has the packages.
pytest=(/usr/bin/python3 -B -m pytest -c tests/pytest.ini tests --ignore tests/windows)
if [[ -z $word ]]; then
    build/md3lab-tests --gtest_brief=1
    exec "${pytest[@]}" --numprocesses auto --maxprocesses 4
fi

unit_tests=$(build/md3lab-tests --gtest_list_tests | awk '/^[^ ]/ {suite = $1} /^ / {print suite $1}' | grep -iF -- "$word" | paste -sd:) || true
[[ -z $unit_tests ]] || build/md3lab-tests --gtest_brief=1 --gtest_filter="$unit_tests"
# The status 5 says that no test of pytest's matched, which is an error only if no unit test did either.
"${pytest[@]}" -k "$word" || [[ $? == 5 && $unit_tests ]]
