"""Runs jobs on threads, or on the caller's executor."""
