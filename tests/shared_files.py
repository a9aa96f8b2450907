"""Reads the optional folder `../shared`, which holds ENABLE2K and independent right answers."""

import csv
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_path(name):
    """The path of a shared file. Skips the test where it is absent."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent")
    return path


def expected_rows(name):
    """The rows of a table of right answers, as dicts. Skips the test where it is absent."""
    with shared_path(f"expected/{name}").open(newline="") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
