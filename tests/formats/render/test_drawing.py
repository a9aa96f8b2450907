import click

from boggle import Board
from boggle._text.tiles import display_width
from boggle.formats.render.drawing import ASCII_ARROWS, draw_path

CROSSING = [(0, 0), (1, 1), (1, 0), (0, 1), (0, 2)]


def test_a_path_that_crosses_itself():
    assert draw_path(Board("abc/de.").tiles, CROSSING) == [
        "A1   B4 → C5",
        "   ╳",
        "D3 ← E2   .",
    ]


def test_every_direction():
    tiles = Board("abc/def/ghi").tiles
    ends = [(row, col) for row in range(3) for col in range(3) if (row, col) != (1, 1)]
    drawings = ["".join(draw_path(tiles, [(1, 1), end])) for end in ends]
    assert [char for drawing in drawings for char in drawing if not char.isascii()] == [*"↖↑↗←→↙↓↘"]
    assert all(drawing.translate(ASCII_ARROWS).isascii() for drawing in drawings)


def test_wide_tiles_keep_their_columns():
    top, _, bottom = draw_path(Board("q,x/猫,y").tiles, [(0, 0), (1, 0)])
    assert top.startswith("Qu1")
    assert display_width(top) == display_width(bottom)


def test_colour_adds_nothing_else():
    tiles = Board("abc/de.").tiles
    coloured = draw_path(tiles, CROSSING, colour=True)
    assert "\x1b[" in coloured[0]
    assert list(map(click.unstyle, coloured)) == draw_path(tiles, CROSSING)


def test_a_large_board_is_cropped_to_the_path():
    assert draw_path([["a"] * 500] * 500, [(0, 70), (0, 71)]) == [
        "a    A1 → A2   a",
        "",
        "a    a    a    a",
        "(rows 0-1, columns 69-72)",
    ]
