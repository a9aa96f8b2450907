"""Puzzles to give away: a page that plays by itself, and looks up what was decided here."""
