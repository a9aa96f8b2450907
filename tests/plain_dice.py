from itertools import permutations


def can_show(dice, tiles):
    """Whether some order of the dice shows the tiles. Each die is a collection of faces."""
    return any(
        all(tile in die for tile, die in zip(tiles, order, strict=True))
        for order in permutations(dice, len(tiles))
    )
