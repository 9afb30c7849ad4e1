"""The weight of the target's own parser among its sources'."""

from collections.abc import Sequence


def leading_weight(sources: Sequence[float]) -> float:
    """A weight that beats any one source but loses to any two that agree, where there is such a weight."""
    highest = max(sources, default=1.0)
    two_lowest = sum(sorted(sources)[:2])
    return round(min(highest * 1.1, (highest + two_lowest) / 2) if two_lowest > highest else highest * 1.1, 5)
