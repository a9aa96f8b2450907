#!/usr/bin/env bash
# Installs the Debian packages that are named, unless all of them are there.
set -euo pipefail

states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>&1 | sort -u) || true
[[ $states == installed ]] && exit
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update --quiet
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --quiet --yes --no-install-recommends "$@"
