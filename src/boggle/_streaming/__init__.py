"""Boards in any number, one a line: read, scored and summed up without holding them all."""
