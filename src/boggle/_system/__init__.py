"""What differs between POSIX and Windows in the standard streams."""
