"""Text in and out: boards, word lists and results."""
