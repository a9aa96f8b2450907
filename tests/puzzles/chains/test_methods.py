import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import LimitError
from boggle.puzzles.chains import methods
from boggle.puzzles.chains.methods import Request, choose_method

sizes = st.integers(1, 16) | st.integers(1, 5000) | st.integers(1, 10**18)


@pytest.fixture(autouse=True)
def four_gigabytes_to_spend(monkeypatch):
    monkeypatch.setattr(methods, "memory_budget", lambda: 4 * 10**9)


@pytest.mark.parametrize(
    ("request_", "name"),
    [
        (Request(1, 10**12, 10**11, 10**11), "formula"),
        (Request(1000, 1000, 5, 5), "shapes"),
        (Request(1000, 1000, 14, 14), "shapes"),
        (Request(7, 7, 12, 12), "frontier"),
        (Request(10, 10, 14, 14), "frontier"),
        (Request(3, 1000, 500, 500), "frontier"),
        (Request(9, 9, 2, 81), "frontier"),
        (Request(10, 10, 100, 100), "frontier"),
    ],
)
def test_choice(request_, name):
    assert choose_method(request_).name == name


def test_a_refusal_names_the_limit_that_was_passed():
    with pytest.raises(LimitError, match=r"over 10 minutes: on 1000x1000, ask for lengths 1-16$"):
        choose_method(Request(1000, 1000, 17, 17))
    with pytest.raises(LimitError, match=r"over 4.0 GB.*ask for lengths 1-\d+ or \d+-100$"):
        choose_method(Request(10, 10, 2, 100))


@given(sizes, sizes, sizes, sizes)
def test_whatever_a_refusal_offers_is_accepted(rows, cols, shortest, longest):
    shortest, longest = sorted((shortest, longest))
    try:
        choose_method(Request(rows, cols, max(shortest, 2), min(longest, rows * cols)))
    except LimitError as error:
        offers = re.findall(r"(\d+)(?:-(\d+))?", str(error).partition("lengths")[2])
    else:
        return
    assert offers
    for first, last in offers:
        choose_method(Request(rows, cols, max(int(first), 2), int(last or first)))
