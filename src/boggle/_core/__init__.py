"""The compiled core, but for the tuned search. `scorer` is the one door to it."""
