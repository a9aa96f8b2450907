"""Checks that a wheel is small, and has all that the package needs but no Cython or C source."""

import sys
from pathlib import Path
from zipfile import ZipFile

SOURCE = Path(__file__).resolve().parents[1] / "src"
FOR_THE_BUILD = {".c", ".h", ".pxd", ".pyx"}
BUILT = {".pyc", ".pyd", ".so"}
MOST_BYTES = 16_000_000


def main(wheel: str) -> None:
    held = [Path(name) for name in ZipFile(wheel).namelist()]
    needed = {
        path.relative_to(SOURCE)
        for path in (SOURCE / "boggle").rglob("*")
        if path.is_file() and path.suffix not in FOR_THE_BUILD | BUILT
    }
    needed |= {path.relative_to(SOURCE).with_suffix(".pyi") for path in SOURCE.rglob("*.pyx")}
    licences = {path.name for path in held if "licenses" in path.parts}
    terms = {path.name for path in needed if path.name.endswith(("-LICENSE", "-COPYRIGHT"))}
    missing = [*(needed - set(held)), *({"LICENSE", *terms} - licences)]
    stray = [path for path in held if path.suffix in FOR_THE_BUILD]
    if missing or stray:
        sys.exit(f"missing from the wheel: {missing}; stray in it: {stray}")
    size = Path(wheel).stat().st_size
    if size >= MOST_BYTES:
        sys.exit(f"the wheel has {size:,} bytes, and must stay under {MOST_BYTES:,}")
    print(f"{Path(wheel).name} holds {len(held)} files in {size:,} bytes, as it should")


if __name__ == "__main__":
    main(sys.argv[1])
