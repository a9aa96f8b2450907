"""The hide list: slurs and obscenities, which the game accepts but never offers."""

from collections.abc import Iterable
from functools import cache
from importlib import resources


@cache
def hidden_words() -> frozenset[str]:
    text = resources.files("boggle").joinpath("data/hidden.txt").read_text(encoding="utf-8")
    return frozenset(word for line in text.splitlines() for word in line.partition("#")[0].split())


def without_hidden(words: Iterable[str]) -> list[str]:
    """Those of `words` that the game may play, hint or list as missed."""
    hidden = hidden_words()
    return [word for word in words if word not in hidden]
