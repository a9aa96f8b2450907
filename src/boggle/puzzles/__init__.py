"""Puzzles related to Boggle. Each is a module with a compiled search of its own."""
