"""Plain versions of the puzzles' searches: slow, evidently right, and used to test the rest."""
