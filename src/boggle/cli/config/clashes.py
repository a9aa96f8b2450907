"""Which saved settings give way, so that none ever stands in the way of a flag.

Options go by their flags without the dashes, and arguments by their names in capitals.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, TypeAlias

Options: TypeAlias = Mapping[str, Any]  # as a command line gives them; a switch only if it is on

PLAY_CLASHES: Final = {
    ("daily", "seed"): "the board",
    ("daily", "board"): "the board",
    ("daily", "density"): "the board",
    ("board", "density"): "the board",
    ("board", "shape"): "the board",
    ("solo", "level"): "the opponent",
}
FREE_ON_RESUMING: Final = {"resume", "plain", "no-plain", "format", "no-config"}
# What `publish` has no use for, where a file gives the boards.
ONLY_FOR_ROLLING: Final = (
    *("count", "dice", "shape", "seed", "density", "common", "use-all-tiles"),
    *("min-words", "max-words", "min-score", "max-score", "per-board", "trust-theme", "avoid"),
)

# These cannot go together. Where both are saved, the first is in force.
_EXCLUSIVE: Final = (
    *PLAY_CLASHES,
    ("shape", "size"),
    ("keep-accents", "fold-accents"),
    ("density", "min-words"),
    ("density", "max-words"),
    ("summary", "by-word"),
    ("gui", "count-solutions"),
    *(("pattern", other) for other in ("start", "end", "contains")),
)
# These can, but whoever types one does not mean the other.
_RIVALS: Final = ("board", "size"), ("board", "seed"), ("budget", "seconds")
# What is saved beside the first is about it, and says nothing of another that a flag gives.
_ABOUT: Final = {
    "language": ("dictionary", "dice"),
    "dictionary": ("encoding", "layout"),
    "by": ("target", "at-least"),
    "size": ("target", "at-least", "checkpoint"),
    "side": ("start", "finish"),
}
_OPPOSITE_WORDS: Final = ("add", "exclude"), ("contains", "avoid"), ("avoid", "contains")
_NEEDS_ONE_OF: Final = {
    "date": ("daily",),
    "per-board": ("contains-from",),
    "trust-theme": ("family",),
    **dict.fromkeys(("encoding", "layout", "affixes"), ("dictionary", "contains-from")),
}
_SUITS_FORMAT: Final[dict[tuple[str, str], Callable[[str, Any], bool]]] = {
    ("solve", "paths"): lambda form, _: form != "words",
    ("roll", "title"): lambda form, _: form == "html",
    ("roll", "count"): lambda form, count: form != "svg" or _number(count) == 1,
    ("pegs", "gui"): lambda form, _: form != "json",
    ("pegs", "steps"): lambda form, _: form != "json",
}


def in_force(command: str, saved: Options, typed: Options) -> dict[str, Any]:
    """Those of the `saved` options that go with the `typed` ones, and with each other."""
    displaced = {*typed, *_displaced(command, saved, typed)}
    kept = {name: value for name, value in saved.items() if value and name not in displaced}
    for flag, opposite in _OPPOSITE_WORDS:
        if flag in typed and opposite in kept:
            kept[opposite] = [w for w in _words(kept[opposite]) if w not in _words(typed[flag])]
    while clashes := [each for each in _clashes(command, {**kept, **typed}) if kept.keys() & each]:
        # Clashes with a flag come first: a setting that gives way must not oust another before.
        clash = max(clashes, key=lambda names: bool(typed.keys() & names))
        del kept[next(name for name in clash if name in kept)]
    return kept


def _displaced(command: str, saved: Options, typed: Options) -> Iterator[str]:
    for pair in _RIVALS:
        yield from (name for name, rival in (pair, pair[::-1]) if rival in typed)
    for subject, names in _ABOUT.items():
        if subject in typed and saved.get(subject, typed[subject]) != typed[subject]:
            yield from names
    if typed.keys() - FREE_ON_RESUMING:
        yield "resume"
    board = " ".join(typed.get("BOARD", [typed.get("GRID", "")])[:1])
    if "/" in board or (board and command == "solve"):
        yield "file"
    if "/" in board or "file" in typed:  # it has a shape of its own
        yield "size"
    if command == "publish" and "size" in typed:  # which asks for boards to be rolled
        yield "file"
    both = {**saved, **typed}
    if typed.keys() & {"dice", "size"} and not _dice_fit(both.get("dice"), both.get("size")):
        yield from ("dice", "size")


def _clashes(command: str, options: Options) -> Iterator[tuple[str, ...]]:
    """Each group of options that the command would refuse, with the first to give way first."""
    for first, second in _EXCLUSIVE:
        if first in options and second in options:
            yield second, first
    if command == "publish" and "file" in options:
        yield from ((name, "file") for name in ONLY_FOR_ROLLING if name in options)
    for name, needed in _NEEDS_ONE_OF.items():
        if name in options and not options.keys() & needed:
            yield (name,)
    if command == "rack" and "TILES" not in options:  # its dialogue asks for the board's letters
        yield "start", "end", "contains", "pattern"
    form = options.get("format", "text").lower()
    for (its_command, name), suits in _SUITS_FORMAT.items():
        if its_command == command and name in options and not suits(form, options[name]):
            yield name, "format"
    for least, most in ("min-words", "max-words"), ("min-score", "max-score"):
        if most in options and _number(options.get(least, "")) > _number(options[most]):
            yield most, least
    if options.keys() & {"bonus", "value"} and not _has_letter_values(options.get("rules")):
        yield "bonus", "value", "rules"


def _dice_fit(dice: str | None, size: str | None) -> bool:
    """A set is for one size. Dice from a file are for any."""
    if not (dice and size):
        return True
    # These are slow to import, and most commands have no dice.
    from boggle.cli.options import SIZE
    from boggle.dice import resolve_dice, set_names

    return dice not in set_names() or resolve_dice(dice).shape == SIZE.convert(size, None, None)


def _has_letter_values(rules: str | None) -> bool:
    from boggle.rules import resolve_rules  # slow to import

    return rules is not None and resolve_rules(rules).letter_values is not None


def _number(text: str) -> int:
    """0 for what is none, which the command will refuse in its own words."""
    return int(text) if text.isdecimal() and len(text) < 100 else 0


def _words(values: list[str]) -> list[str]:
    return " ".join(values).lower().replace(",", " ").split()
