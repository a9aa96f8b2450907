"""What differs between systems: folders, memory, the standard streams and replacing a file."""
