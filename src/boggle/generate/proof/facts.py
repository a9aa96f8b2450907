"""What a checkpoint says of its proof, and how to ask for the same proof again."""

import hashlib
import re
import warnings
from typing import Final, NamedTuple, Self

from boggle._text.phrases import printable
from boggle.errors import BoggleError, BoggleWarning, option
from boggle.generate.proof.checkpoint import Checkpoint
from boggle.generate.proof.claim import Claim, digest_of
from boggle.generate.proof.classes import Classes
from boggle.generate.proof.earlier_words import as_they_may_have_been
from boggle.lexicon import Lexicon

_ARGUMENTS: Final = {
    "size": "size",
    "rules": "rules",
    "min_length": "minimum length",
    "by": "ranking by",
}


class Words(NamedTuple):
    """A lexicon with its digest, which takes seconds for a large language."""

    lexicon: Lexicon
    digest: str

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        return cls(lexicon, digest_of(lexicon))

    @property
    def fact(self) -> str:
        return f"{len(self.lexicon):,} (SHA-256 {self.digest})"


def facts_of(claim: Claim, words: Words, classes: Classes) -> dict[str, str]:
    return {
        "size": "{}x{}".format(*claim.shape),
        "words": words.fact,
        "rules": claim.rules.name,
        "minimum length": str(claim.rules.min_length),
        "tiles": " ".join(sorted(claim.tiles)),
        "ranking by": claim.by,
        "threshold": str(claim.at_least),
        "classes": hashlib.sha256(classes.fingerprint()).hexdigest(),
    }


def stored_arguments(facts: dict[str, str]) -> dict[str, str | None]:
    """The arguments of `prove_boards` that the facts give, as a command line would write them."""
    plain_q = "yes" if "q" in facts.get("tiles", "").split() else "no"
    return {name: facts.get(fact) for name, fact in _ARGUMENTS.items()} | {"plain_q": plain_q}


def stored_words(file: Checkpoint, words: Words, given: Lexicon, common: bool) -> Words:
    """The words that `file` began with: `words`, or what they were in an earlier release.

    `words` are those that the caller chose by `given` and `common`.
    """
    stored = file.facts().get("words", "")
    if stored == words.fact:
        return words
    if not file.is_sealed:
        for earlier in map(Words.of, as_they_may_have_been(given, common)):
            if stored == earlier.fact:
                _warn(
                    file,
                    f"so its proof goes on with the {len(earlier.lexicon):,} words that it began "
                    "with",
                )
                return earlier
    count, _, digest = printable(stored).partition(" ")
    raise BoggleError(
        f"the checkpoint {file.name} needs the word list that it began with, of {count} words "
        f"{digest}: give that list, or name another file"
    )


def stored_threshold(file: Checkpoint) -> int:
    if not re.fullmatch("[1-9][0-9]{0,15}", text := file.facts().get("threshold", "")):
        raise file.damage()
    if not file.is_sealed:
        _warn(
            file,
            f"which cannot vouch for its threshold, {int(text):,}: if that is the one that it "
            "began with, confirm it with " + option("at_least", int(text)),
        )
    return int(text)


def _warn(file: Checkpoint, consequence: str) -> None:
    text = f"the checkpoint {file.name} is from release 1.1.0, " + consequence
    warnings.warn(text, BoggleWarning, stacklevel=4)
