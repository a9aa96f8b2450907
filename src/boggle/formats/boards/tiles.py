"""Turns the fields of a board's rows into tiles."""

from collections.abc import Sequence
from itertools import pairwise

from boggle._text.phrases import note, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import WORD_LIKE, Tiles, clean_tile, is_special
from boggle.errors import BoggleError, option
from boggle.formats.boards.rows import Row, name_row


def clean_tiles(rows: Sequence[Row], spelling: Spelling) -> tuple[Tiles, dict[str, str]]:
    """The tiles, and what became of each distinct field of text."""
    from_text: dict[str, str] = {}
    from_tiles: dict[str, str] = {}
    tiles = []
    spelling = spelling.for_text(" ".join(set().union(*[row.fields for row in rows])))
    for index, row in enumerate(rows):
        known = from_tiles if row.literal else from_text
        for field in dict.fromkeys(row.fields):
            if field in known:
                continue
            bracketed = not row.literal and field[:1] + field[-1:] == "[]"
            try:
                text = field[1:-1] if bracketed else field
                tile = clean_tile(text, spelling)
            except BoggleError as error:
                where = f"in {name_row(rows, index)}, " if len(rows) > 1 else ""
                raise type(error)(f"{where}{error}") from None
            known[field] = tile if bracketed or row.literal else spelling.tile_for(tile)
        tiles.append(tuple(map(known.__getitem__, row.fields)))
    return tuple(tiles), from_text


def refuse_strays(rows: Sequence[Row]) -> None:
    """A stray character spoils the shape too, but it is the cause that should be named."""
    clean_tiles(rows, USUAL_SPELLING)


def note_q_before_u(rows: Sequence[Row]) -> None:
    """Whoever types quit as four tiles hardly means Qu, U, I and T."""
    typed = (row.fields for row in rows if not row.literal and "q" in "".join(row.fields).lower())
    if any(a + b in ("qu", "Qu", "QU") for fields in typed for a, b in pairwise(fields)):
        note(
            "read qu as the Qu tile and then a U, which spell quu: if the Q is a plain one, use "
            + option("plain_q", True)
        )


def note_word_like_tiles(tile_by_field: dict[str, str], cells: int) -> None:
    """`ing` among letters is a tile. Longer fields, or none but long ones, may be meant as rows."""
    lengths = {
        field: 1 if is_special(tile) else len(tile)
        for field, tile in tile_by_field.items()
        if field[0] != "["
    }
    longest = max(lengths, key=lengths.__getitem__, default=None)
    if longest and lengths[longest] >= WORD_LIKE + (min(lengths.values()) == 1):
        note(
            f"read {quoted(longest)} as one tile: if it is not, part all the tiles of its row "
            "with spaces, or none"
        )
    # Brackets leave no doubt, unless all the tiles differ and are equally long, as rows are.
    elif len(tile_by_field) == cells > 2 and not any(map(is_special, tile_by_field.values())):
        length, *others = set(map(len, tile_by_field.values()))
        if length >= WORD_LIKE and not others:
            first = quoted(next(iter(tile_by_field)))
            note(f"read {first} as one tile: if it is a row, drop the brackets")
