"""Replays peg solutions by geometry alone. It shares nothing with the solver or its reference."""


def replay(side, start, jumps):
    """The hole of the last peg. Fails unless every jump is legal and one peg is left."""
    # Neighbours are 2 apart in a row, or 1 apart across and 1 down.
    points = [complex(2 * col - row, row) for row in range(side) for col in range(row + 1)]
    has_peg = [hole != start for hole in range(len(points))]
    for source, over, target in jumps:
        assert min(source, over, target) >= 0
        step = points[over] - points[source]
        assert (abs(step.real), abs(step.imag)) in [(2, 0), (1, 1)]
        assert points[target] == points[over] + step
        assert (has_peg[source], has_peg[over], has_peg[target]) == (True, True, False)
        has_peg[source], has_peg[over], has_peg[target] = False, False, True
    assert has_peg.count(True) == 1
    return has_peg.index(True)
