"""The program as a process: its input, its shell, Ctrl-C and its exit status."""
