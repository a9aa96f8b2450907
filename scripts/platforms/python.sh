#!/usr/bin/env bash
# Installs the sdist into another Python, and runs the tests on it.
# Usage: python.sh 3.14|3.14t|oldest [PYTEST_ARGUMENT...]
# `oldest` is the oldest Python that is supported, with each dependency at its lower bound.
name=$1
shift
source scripts/platforms/common.sh

case $name in
oldest) python=python=3.11 groups=(web dask gpu --oldest) ;;
*t) python=python-freethreading=${name%t} groups=(web dask) ;;
*) python=python=$name groups=(web dask gpu) ;;
esac
fetch_python linux-64 "$python" pip
pip=("$prefix/bin/python" -m pip --quiet --disable-pip-version-check install)
"$host_python" scripts/requirements.py build test "${groups[@]}" >"$home/requirements.txt"
"${pip[@]}" --requirement "$home/requirements.txt"
rm -rf "$home/dist"
"$host_python" -m build --quiet --sdist --no-isolation --outdir "$home/dist"
"${pip[@]}" --no-build-isolation --no-deps --force-reinstall "$home"/dist/*.tar.gz

(($#)) || set -- -n auto
"$prefix/bin/python" -m pytest "$@"
