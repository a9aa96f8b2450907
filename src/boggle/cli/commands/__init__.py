"""The commands of `boggle`, a module each."""

# Each is the `command` of the module of that name. The summaries stand here so that
# `boggle --help` imports none of them.
SUMMARIES = {
    "play": "Play a round, against the computer or alone.",
    "serve": "Play in browsers: a party game, and a solver page.",
    "stats": "Show your past rounds.",
    "study": "List the words most worth learning.",
    "define": "Say what a word means.",
    "words": "Allow and ban words of your own.",
    "config": "Show or change your saved settings.",
    "languages": "List the languages, and where their words come from.",
    "referee": "Score written lists against each other.",
    "solve": "List every word on a board.",
    "check": "Say whether a word is on a board, and where.",
    "roll": "Roll boards, to order if you like.",
    "publish": "Write puzzles to play in any browser, as one file.",
    "score": "Score many boards, one a line.",
    "prove": "List every board at or above a score, with proof.",
    "best": "Search for the richest boards.",
    "devices": "List the GPUs and other OpenCL devices.",
    "rack": "Find the words in a Scrabble rack.",
    "wordbrain": "Solve a WordBrain puzzle.",
    "pegs": "Solve the triangle peg puzzle.",
}
