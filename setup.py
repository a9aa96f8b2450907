"""Compiles every .pyx under src/. The rest of the packaging is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
# BOGGLE_SANITIZE=1 restores Cython's bounds checks and adds ASan and UBSan: see `make sanitize`.
SANITIZE = os.environ.get("BOGGLE_SANITIZE") == "1"

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if SANITIZE else []
# The level is set here because a CFLAGS variable replaces Python's own -O3. Python's own -fwrapv
# would hide signed overflow from UBSan.
GNU_FLAGS = ["-O1", "-g", "-fno-wrapv", *SANITIZERS] if SANITIZE else ["-O3", "-g0"]
GNU_FLAGS += ["-Wno-unused-function"]  # Cython writes converters that it never calls
MSVC_FLAGS = ["/O2", "/wd4146"]  # that warning is of negating an unsigned number, as masks do


class BuildExtensions(build_ext):
    """Gives the compiler flags in its own form. For the C, see src/boggle/_core/compiler.h."""

    def build_extension(self, extension: Extension) -> None:
        is_msvc = self.compiler.compiler_type == "msvc"
        extension.extra_compile_args = MSVC_FLAGS if is_msvc else GNU_FLAGS
        super().build_extension(extension)


extensions = [
    Extension(
        ".".join(source.relative_to(SOURCE).with_suffix("").parts),
        [str(source)],
        include_dirs=[str(SOURCE / "boggle")],
        depends=[str(header) for header in sorted(SOURCE.rglob("*.h"))],
        extra_link_args=SANITIZERS,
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
            "freethreading_compatible": True,  # see tests/test_threads.py
        },
    ),
    cmdclass={"build_ext": BuildExtensions},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
