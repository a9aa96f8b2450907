import numpy as np

from boggle._core.values import REFUSED
from boggle._streaming.summary import Distribution, Summary


def test_a_histogram_of_one_value_has_one_bar():
    values = Distribution()
    values.add(np.array([7, 7]))
    assert values.histogram() == [(7, 7, 2)]


def test_a_refused_board_does_not_count():
    summary = Summary()
    summary.add(np.array([[10, 4], [REFUSED, REFUSED], [20, 6]]))
    figures = summary.as_json()
    assert figures["board_count"] == 2
    assert (figures["score"]["mean"], figures["word_count"]["min"]) == (15, 4)
