#!/usr/bin/env bash
# Lints the workflow that builds wheels, and has cibuildwheel read its settings for each system.
name=workflow
source scripts/platforms/common.sh

fetch_python linux-64 python=3.13 pip actionlint shellcheck
PATH=$prefix/bin:$PATH
python -m pip --quiet --disable-pip-version-check install "cibuildwheel>=4.4,<5"
actionlint
for system in linux macos windows; do
    python -m cibuildwheel --platform $system --print-build-identifiers
done
