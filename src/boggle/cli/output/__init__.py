"""What commands print with: results, notes and progress."""
