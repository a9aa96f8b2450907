"""`boggle prove`: every board at or above a score, and the proof that there is no other."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import repeat
from typing import Literal

import click

from boggle._text.phrases import counted, printable
from boggle.cli import options
from boggle.cli.options.checkpoint import checkpoint_option, keep_word_options, note_word_lists
from boggle.cli.options.cluster import cluster_executor, scheduler_option
from boggle.cli.options.words import WordSource, word_list_options
from boggle.cli.output import console
from boggle.cli.output.ranked import print_ranked
from boggle.cli.process import exits, shell
from boggle.generate.proof.prove import Proof, ProofStatus, prove_boards

_LONG_SECONDS = 60  # a proof with more to go says what it will cost
_SECONDS_BETWEEN_NOTES = 60
_UNITS = {"year": 365.25 * 86_400, "day": 86_400, "hour": 3600, "minute": 60}


@click.command(
    "prove",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle prove --size 3x4 --at-least 1500 --checkpoint 3x4.proof",
)
@options.size_option("The boards' shape, of up to 16 cells: 3 (the default), or 3x4.")
@click.option(
    "--at-least",
    type=click.IntRange(1),
    metavar="N",
    help="List the boards with N points or more, or N words with --by words. "
    "The default is the best that a short search finds.",
)
@options.by_option
@checkpoint_option
@click.option("--estimate", is_flag=True, help="Prove only a sample, and say what all would cost.")
@options.common_option
@options.rules_options
@options.plain_q_option
@options.format_option("text", "boards", "json", "csv")
@word_list_options
@options.workers_option
@scheduler_option
def command(
    *,
    size: tuple[int, int] | None,
    at_least: int | None,
    by: Literal["points", "words"],
    checkpoint: str | None,
    estimate: bool,
    common: bool,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    output_format: str,
    word_source: WordSource,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """List every board at or above a score, and prove that there is no other.

    Any cell may show any letter of the words. Turned and mirrored copies count as one. 3x3 takes
    seconds, 3x4 half an hour of one core, and 4x4 about a day on 64 cores.
    """
    note_word_lists()
    lexicon = word_source.load(common=common)
    with cluster_executor(scheduler) as executor, _progress(checkpoint, estimate) as progress:
        proof = prove_boards(
            size or 3,
            lexicon,
            at_least=at_least,
            by=by,
            rules=rules,
            min_length=min_length,
            plain_q=plain_q,
            checkpoint=checkpoint,
            estimate=estimate,
            workers=workers,
            executor=executor,
            progress=progress,
        )

    verdict = list(_verdict(proof, _words_name(word_source, common), estimate))
    print_ranked(proof.boards, output_format, [*_table(proof), *verdict], **_facts(proof))
    if output_format in ("boards", "csv"):
        console.write_stderr("\n".join(verdict) + "\n")


def _table(proof: Proof) -> Iterator[str]:
    if proof.boards:
        width = max(len("Points"), *(len(f"{ranked.score:,}") for ranked in proof.boards))
        yield f"{'Points':>{width}}  {'Words':>6}  Board"
        for board, score, words in proof.boards:
            yield f"{score:>{width},}  {words:>6,}  {board.compact}"
        yield ""


def _verdict(proof: Proof, words_name: str, with_cost: bool) -> Iterator[str]:
    """What was proved, and of what."""
    kind = "{}x{} board".format(*proof.size)
    reach = f"{counted(proof.at_least, proof.by.removesuffix('s'))} or more"
    if not proof.complete:
        yield f"Not proved: {_standing(proof.status)} with {reach}."
    elif proof.boards:
        found = counted(len(proof.boards), kind)
        yield f"The list is complete: {found} with {reach}, apart from turns and mirrors."
    else:
        yield f"The proof is complete: no {kind} has {reach}."
    yield f"Tiles: {' '.join(proof.tiles)}"
    yield f"Rules: {proof.rules.name}, words of {counted(proof.rules.min_length, 'letter')} or more"
    yield f"Words: {proof.lexicon_size:,} from {words_name}, SHA-256 {proof.lexicon_sha256[:16]}"
    if with_cost:
        yield f"Cost: {_cost(proof.status)}"


def _words_name(word_source: WordSource, common: bool) -> str:
    usual = word_source.chosen_language.name if word_source.language else "bundled"
    name = printable(", ".join(word_source.files)) or f"the {usual} list"
    is_edited = word_source.add or word_source.exclude
    return name + (", edited" if is_edited else "") + (", everyday ones only" if common else "")


def _facts(proof: Proof) -> dict[str, object]:
    return {
        "at_least": proof.at_least,
        "complete": proof.complete,
        "by": proof.by,
        "size": proof.size,
        "tiles": proof.tiles,
        "rules": proof.rules.name,
        "min_length": proof.rules.min_length,
        "lexicon_size": proof.lexicon_size,
        "lexicon_sha256": proof.lexicon_sha256,
        "classes_done": proof.status.classes_done,
        "class_count": proof.status.class_count,
        "cost": proof.status.cost and proof.status.cost._asdict(),
    }


def _standing(status: ProofStatus) -> str:
    classes = counted(status.class_count, "class", "classes")
    return (
        f"{status.classes_done:,} of {classes} done, {counted(status.boards_found, 'board')} found"
    )


def _time_left(status: ProofStatus) -> str:
    return f"about {_duration(status.cost.seconds_left)} left" if status.cost else "sampling"


def _cost(status: ProofStatus) -> str:
    assert status.cost is not None
    whole = f"{_duration(status.cost.core_seconds)} of one core"
    if status.classes_done == status.class_count:
        return whole
    return (
        f"about {whole}, give or take {_duration(status.cost.error)}, "
        f"by a sample of {status.classes_done:,} classes; {_time_left(status)} with these workers"
    )


def _duration(seconds: float) -> str:
    for unit, length in _UNITS.items():
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(round(seconds), "second")


def _to_go_on(checkpoint: str) -> str:
    return printable(shell.command_line(["boggle", "prove", "--checkpoint", checkpoint]))


@contextmanager
def _progress(checkpoint: str | None, estimate: bool) -> Iterator[Callable[[ProofStatus], None]]:
    """Tells what a long proof will cost, how it stands, and where Ctrl-C stopped it."""
    latest: ProofStatus | None = None
    is_cost_told = estimate
    reporter = console.StatusReporter(waits=repeat(_SECONDS_BETWEEN_NOTES))

    def progress(status: ProofStatus) -> None:
        nonlocal latest, is_cost_told
        if latest is None and checkpoint:
            keep_word_options(checkpoint)
        if latest is None and status.classes_done:
            console.note(f"going on from the checkpoint: {_standing(status)}")
        latest = status
        if status.cost and status.cost.seconds_left > _LONG_SECONDS and not is_cost_told:
            is_cost_told = True
            console.note(f"the proof takes {_cost(status)}")
            if checkpoint is None:
                console.note("with --checkpoint FILE, you could stop it and go on later")
        standing, left = _standing(status), _time_left(status)
        headline = f"At least {status.at_least:,}: {standing}", "bold"
        share = status.classes_done / status.class_count
        reporter.show(left.capitalize(), share, headline, in_log=f"{standing}, {left}")

    try:
        with closing(reporter):
            reporter.show("Preparing the proof")
            yield progress
    except KeyboardInterrupt:
        if latest:
            kept = f"; to go on: {_to_go_on(checkpoint)}" if checkpoint else ""
            console.note(f"stopped, and nothing is proved yet: {_standing(latest)}{kept}")
        raise
