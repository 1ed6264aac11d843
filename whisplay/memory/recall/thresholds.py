"""How well an old conversation must match to go into a prompt.

`coverage` is the share of the question's words that it holds, `shared` is their number, and
`closeness` is None where meaning plays no part.
"""


def worth_raising(coverage: float, shared: int, closeness: float | None) -> bool:
    """Whether to bring it up unasked."""
    if closeness is None:
        return coverage >= (0.6 if shared == 2 else 0.35) and shared > 1
    return closeness >= 0.3 and closeness + 0.4 * coverage * (shared > 1) >= 0.5


def worth_asking(coverage: float, closeness: float | None) -> bool:
    """The lower bar for a turn that points at the past."""
    if closeness is None:
        return coverage >= 0.38
    return closeness + 0.4 * coverage >= 0.38


def beyond_chance(coverage: float, shared: int, closeness: float | None) -> bool:
    """Whether it shows that memory knows the subject."""
    if closeness is None:
        return coverage >= 0.6 and shared > 2
    return closeness >= 0.3 and closeness + 0.4 * coverage * (shared > 1) >= 0.65


def fits_a_known_name(coverage_nearby: float, closeness: float | None) -> bool:
    """The same, for a question about someone or somewhere that memory has often heard of."""
    if closeness is None:
        return coverage_nearby >= 0.5
    return closeness + 0.4 * coverage_nearby >= 0.6


def may_go_along(coverage: float, closeness: float | None, nearest: bool) -> bool:
    """Beside a sure result. The next exchange may be its answer, or on another subject."""
    return coverage > 0 or (
        nearest if closeness is None else closeness >= (0.1 if nearest else 0.2)
    )
