#!/usr/bin/env bash
# Uses an installed boggle as a stranger would, away from the checkout.
# Usage: check_install.sh FOLDER, the folder that holds the `boggle` and `wbc` programs.
set -euo pipefail
bin=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export BOGGLE_DATA_DIR=$scratch

expect() {
    local output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || { echo "no '$1' from ${*:2}: $output" >&2 && exit 1; }
}

expect "9 words, 9 points" "$bin/boggle" solve ca/ts
expect "+1" "$bin/boggle" play --plain --board ca/ts <<<"cat"
expect "# of possible words: 312" "$bin/wbc"
echo "$("$bin/boggle" --version) in $bin solves, plays and counts"
