"""Compiles every .pyx under src/. The rest of the packaging is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
# BOGGLE_SANITIZE=1 restores Cython's bounds checks and adds ASan and UBSan: see `make sanitize`.
SANITIZE = os.environ.get("BOGGLE_SANITIZE") == "1"

if SANITIZE:
    link_flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    # Python's own -fwrapv would hide signed overflow from UBSan.
    compile_flags = ["-O1", "-g", "-fno-wrapv", *link_flags]
else:
    link_flags = []
    # The level is set here because a CFLAGS variable replaces Python's own -O3.
    compile_flags = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]
if sys.platform != "win32":
    compile_flags.append("-Wno-unused-function")  # Cython writes converters that it never calls

extensions = [
    Extension(
        ".".join(source.relative_to(SOURCE).with_suffix("").parts),
        [str(source)],
        include_dirs=[str(SOURCE / "boggle")],
        depends=[str(header) for header in sorted(SOURCE.rglob("*.h"))],
        extra_compile_args=compile_flags,
        extra_link_args=link_flags,
    )
    for source in sorted(SOURCE.rglob("*.pyx"))
]

setup(
    ext_modules=cythonize(
        extensions,
        # Cython does not notice a change of directives, so each set has a folder of its own.
        build_dir="build/c-sanitize" if SANITIZE else "build/c",
        include_path=[str(SOURCE)],
        compiler_directives={
            "language_level": 3,
            "boundscheck": SANITIZE,
            "initializedcheck": SANITIZE,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
            "autotestdict": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
