#!/usr/bin/env bash
# Installs a wheel, an sdist or a git URL into an empty environment, and tries it: first alone, and
# then with its extras, for which there must be an OpenCL device.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
source=$1
[[ -e $source ]] && source=$(realpath "$source")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$scripts/../.venv/bin/python" -m venv "$scratch/venv"
cd "$scratch"

pip=(venv/bin/python -m pip --quiet --disable-pip-version-check install)
"${pip[@]}" "$source"
venv/bin/python "$scripts/check_install.py"
# By name alone, so that it is not built again. As it is installed, pip looks for no other.
"${pip[@]}" "boggle[web,gpu]"
venv/bin/python "$scripts/check_install.py" --extras
