"""Proving that a list of the richest boards is complete, by the method of Dan Vanderkam."""
