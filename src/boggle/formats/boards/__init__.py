"""Reading boards, with their bonuses and values, and dice."""
