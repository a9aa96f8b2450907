"""Reading word lists, in all the forms that people keep them in."""
