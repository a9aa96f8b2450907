"""What is stored of past and unfinished rounds, and what it adds up to."""
