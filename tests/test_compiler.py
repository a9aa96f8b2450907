"""What depends on the C compiler stands in one header, and finds the CPU's features."""

import re
from pathlib import Path

import pytest

from boggle import _solver

SOURCE = Path(__file__).resolve().parents[1] / "src" / "boggle"
DIALECT = re.compile(
    r"__(builtin_|attribute__|declspec|u?int128|asm|restrict|GNUC__|clang__)"
    r"|_MSC_VER|_Pragma|#\s*pragma|\*\s*restrict\b"
)


def test_only_one_header_speaks_a_compilers_dialect():
    compiled = [path for path in SOURCE.rglob("*") if path.suffix in (".h", ".pxd", ".pyx")]
    speakers = [path.name for path in compiled if DIALECT.search(path.read_text("utf-8"))]
    assert speakers == ["compiler.h"]


def test_the_kernels_are_those_that_the_cpu_has():
    # The features by numpy, which has code of its own for each compiler.
    has = pytest.importorskip("numpy._core._multiarray_umath").__cpu_features__
    if has["AVX512F"] != has["AVX512_SKX"]:
        pytest.skip("on a Xeon Phi, the answer depends on the compiler")
    vector_kernels = ["avx512"] * has["AVX512F"] + ["avx2"] * has["AVX2"]
    assert list(_solver.KERNELS) == [*vector_kernels, "portable", "general"]
