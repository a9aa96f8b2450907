"""Times this build's proofs beside another's, and checks that they find the same boards.

    python benchmarks/compare_proofs.py OTHER/.venv/bin/python WORDS 3x4 1500 --every 8

The two prove each class in turn, so that both meet the same noise. Times are CPU times.
"""

import argparse
import pickle
import subprocess
import sys
from contextlib import contextmanager

from boggle import Lexicon


def serve():
    """Prove the classes that come on standard input. Release 1.1.0 can run this too."""
    from boggle.generate.proof.prover import Job, Prover

    words, claim = pickle.load(sys.stdin.buffer)
    lexicon, prover = Lexicon.from_file(words), Prover(claim)
    while board_class := pickle.load(sys.stdin.buffer):
        proved = prover(lexicon, Job(0, board_class), None)
        print(proved.core_seconds, *proved.spellings, flush=True)


@contextmanager
def build(python, words, claim):
    """A function from a class to its seconds and its boards, in that Python."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([python, __file__, "serve"], **pipes) as process:

        def prove(board_class):
            pickle.dump(board_class, process.stdin)
            process.stdin.flush()
            seconds, *boards = process.stdout.readline().split()
            return float(seconds), boards

        pickle.dump((words, claim), process.stdin)
        yield prove
        pickle.dump(None, process.stdin)


def main():
    from boggle import RULES
    from boggle._text.spelling import Spelling
    from boggle.generate.proof.claim import Claim, classes_of, counted_tiles

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="that of the other build")
    parser.add_argument("words", help="an English word list")
    parser.add_argument("size", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("at_least", type=int)
    parser.add_argument("--every", type=int, default=1, help="take only one class in so many")
    args = parser.parse_args()
    lexicon = Lexicon.from_file(args.words)
    tiles = counted_tiles(lexicon, Spelling())
    terms = tuple(tiles), tuple(tiles.values()), RULES["standard"], "points", args.at_least
    claim = Claim(args.size, *terms)
    classes, theirs, ours, found = classes_of(claim, lexicon), 0, 0, 0
    numbers = range(0, len(classes), args.every)
    with (
        build(args.python, args.words, claim) as other,
        build(sys.executable, args.words, claim) as this,
    ):
        for number in numbers:
            (before, expected), (now, boards) = other(classes[number]), this(classes[number])
            if boards != expected:
                sys.exit(f"the boards of class {number} differ")
            theirs, ours, found = theirs + before, ours + now, found + len(boards)
    print(
        f"{len(numbers):,} classes, {found} boards: {theirs:,.1f} s for the other build and "
        f"{ours:,.1f} s for this, which is {theirs / ours:.2f} times as fast"
    )


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["serve"] else main()
