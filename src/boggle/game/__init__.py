"""The game: a round with no I/O, the computer, the history, and two screens that drive them."""
