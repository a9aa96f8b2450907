"""Hypothesis strategies for boards with awkward tiles."""

from hypothesis import strategies as st

from boggle import Board
from boggle._text import letters

_AWKWARD = [
    "a",
    "u",
    "q",
    "qu",
    ".",
    "th",
    "ing",
    "quu",
    "board",
    "ß",
    "ı",
    "ñ",
    "ǆ",
    "ᄀ",
    "ᅡ",
    "कि",
    "?",
    "a/i",
    "q/th",
    "re-",
    "a-",
    "-s",
    "-ing",
]
_any_tile = (
    st.text(st.characters(categories=["L", "M"]), min_size=1, max_size=4)
    .map(letters.normalize)
    .filter(letters.is_word)
)
tiles = st.one_of(st.sampled_from(_AWKWARD[:5]), st.sampled_from(_AWKWARD), _any_tile)


@st.composite
def boards(draw):
    rows, cols = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    tile = st.sampled_from(draw(st.lists(tiles, min_size=1, max_size=6)))
    return Board([[draw(tile) for _ in range(cols)] for _ in range(rows)])
