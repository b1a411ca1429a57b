"""Monty's `Counter` orders and adds only its own numbers, and bools are not among them."""

import builtin
from nan_sorts import shown as shown_with_nans
from runtime import Marker


def most_common(counter: dict, n: int | None = None) -> list:
    return sorted(counter.items(), key=lambda pair: pair[1], reverse=True)[: n and max(n, 0)]


def total(counter: dict) -> object:
    return sum(counter.values())


def shown(value: object) -> object:
    """What to print in place of a value."""
    if type(value).__name__ != "Counter" or not any([builtin.hasattr(count, "_mcm_names") for count in value.values()]):
        return shown_with_nans(value)
    return Marker(f"Counter({dict(most_common(value))})")
