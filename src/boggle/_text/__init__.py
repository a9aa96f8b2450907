"""Letters and tiles: how they are spelled, compared and measured."""
