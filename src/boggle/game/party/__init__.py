"""A party: its seats, and its totals over many rounds."""
