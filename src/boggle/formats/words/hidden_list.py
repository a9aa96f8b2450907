"""Reads the hide list: slurs and obscenities, which nothing here offers to a player."""

from functools import cache
from importlib import resources


@cache
def hidden_words() -> frozenset[str]:
    text = resources.files("boggle").joinpath("data/hidden.txt").read_text(encoding="utf-8")
    return frozenset(word for line in text.splitlines() for word in line.partition("#")[0].split())
