"""The game in a terminal: plain lines of text, or the full screen."""
