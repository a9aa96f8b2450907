"""Runs part of a test on a chosen kernel, or on each that this CPU has."""

from contextlib import contextmanager

from boggle import _solver


@contextmanager
def chosen_kernel(name):
    usual = _solver.current_kernel()
    _solver.choose_kernel(name)
    try:
        yield
    finally:
        _solver.choose_kernel(usual)


def each_kernel():
    """Unlike with the fixture `kernel`, all kernels can share one slow answer of the reference."""
    for name in _solver.KERNELS:
        print("kernel:", name)  # so that a failure's output ends with the one at fault
        with chosen_kernel(name):
            yield name
