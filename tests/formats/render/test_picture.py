from xml.etree import ElementTree

import pytest
from board_strategies import boards
from hypothesis import given

from boggle import Board, BoggleError
from boggle.formats.render.picture import draw_picture


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{http://www.w3.org/2000/svg}}{tag}")


def texts(svg):
    return [element.text for element in elements(svg, "text")]


def test_a_notebook_shows_the_tiles():
    assert texts(Board("aq/.ß")._repr_svg_()) == ["A", "Qu", "ß"]


def test_a_path_is_numbered_and_joined():
    svg = Board("ab/cd").picture([(1, 1), (0, 0), (0, 1)])._repr_svg_()
    assert texts(svg) == ["A", "2", "B", "3", "C", "D", "1"]
    turns = [arrow.get("transform").split()[-1] for arrow in elements(svg, "path")]
    assert turns == ["rotate(-135)", "rotate(0)"]


@given(boards())
def test_any_board_is_well_formed(board):
    assert len(texts(board.picture())) == sum(tile != "." for row in board.tiles for tile in row)


def test_text_stays_text():
    assert texts(draw_picture((("<b>&",),), [])) == ["<b>&"]


def test_a_large_board_is_cropped():
    board = Board("a" * 10_000)
    assert texts(board.picture())[-1] == "rows 0-29, columns 0-29"
    assert texts(board.picture([(50, 99)]))[-1] == "rows 49-51, columns 98-99"


@pytest.mark.parametrize(
    "path", ["abc", None, [0], [(0, 3)], [(-1, 0)], [(0, 0), (0, 2)], [(0, 0)] * 2, [(1, 0)]]
)
def test_what_is_no_path(path):
    with pytest.raises(BoggleError):
        Board("abc/.ef").picture(path)
