"""The game in browsers. It needs the extra `web`, and holds no rule of the game."""
