"""Proving that a list of the richest boards is complete, by the method of Dan Vanderkam.

Boards are ruled out in bulk, by a score that none of them can exceed:

1. `classes` parts the tiles into vowels and consonants. A *class* gives each cell one such set.
2. `_patterns` finds the ways in which each word can lie on a board of a class, and `_terms` lists
   them. A board's *terms* add up to at least its score: more, where it has a word twice.
3. `_tree` sorts the terms into a tree, cell by cell, and bounds every branch.
4. `_search` fixes one cell after another for as long as the bound reaches the threshold, and gives
   each single board that is left to the solver. `_nodes` tightens the bound as it goes.

A class is too large if it does not fit the worker's memory, or its terms pass 64 bits. `prover`
then cuts one cell's set in two, and proves each half of what is left. That ends at worst in single
boards, which need no tree, but each bit too many about doubles the parts.
"""
