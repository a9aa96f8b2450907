"""The full screen, in Textual. It shows a Round, and holds no rule of the game."""
