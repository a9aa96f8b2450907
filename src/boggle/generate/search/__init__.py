"""The search for the richest boards."""
