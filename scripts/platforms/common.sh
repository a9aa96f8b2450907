# shellcheck shell=bash disable=SC2154
# What the scripts beside this one share. Each sets `name` and sources this, from the checkout.
# All that it makes is in build/$name: a Python of that platform, and the package built for it.
set -euo pipefail
unset PYTHONDONTWRITEBYTECODE # emulators would spend most of their time compiling imports

home=$PWD/build/$name
prefix=$home/python
lib=$home/lib
host_python=$PWD/.venv/bin/python
mkdir -p "$home"

# fetch_python CONDA_PLATFORM PACKAGE...
fetch_python() {
    [[ -e $prefix/.whole ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "error: this needs micromamba, to fetch a Python for $name from conda-forge" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge --platform "$@"
    touch "$prefix/.whole"
}

# fetch_wheels SITE_PACKAGES PIP_ARGUMENT...
# The folder must be that Python's own, or Hypothesis reads every library for constants.
fetch_wheels() {
    [[ $1/.whole -nt pyproject.toml ]] && return
    "$host_python" scripts/requirements.py test web dask >"$home/requirements.txt"
    "$host_python" -m pip --quiet --disable-pip-version-check install --upgrade \
        --python-version 3.12 --only-binary :all: --no-compile \
        --requirement "$home/requirements.txt" --target "$@"
    touch "$1/.whole"
}

# cross_build COMPILER INCLUDE_FOLDER SUFFIX [LINKER_ARGUMENT...]
# setup.py, run by this machine's Python with the other platform's compiler and headers.
cross_build() {
    [[ ! -d $lib ]] || find "$lib" -name '*.py' -delete # setup.py would leave those that are gone
    CC=$1 CFLAGS="-I$2 -DNDEBUG" SETUPTOOLS_EXT_SUFFIX=$3 LDSHARED="$1 -shared ${*:4}" \
        "$host_python" setup.py --quiet build --build-base "$home" --build-lib "$lib"
}
