"""Marks for the tests whose subject only some systems have."""

import sys

import pytest


def posix_only(subject):
    return pytest.mark.skipif(sys.platform == "win32", reason=f"Windows has no {subject}")


def windows_only(subject):
    return pytest.mark.skipif(sys.platform != "win32", reason=f"only Windows has {subject}")
