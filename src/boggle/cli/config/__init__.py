"""Saved settings: their file, their keys, and which of them a command line leaves in force."""
