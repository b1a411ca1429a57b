"""Monty cannot reach the host from a `__next__` that it calls itself. So the prelude pulls items with plain calls."""

import functools
import itertools
from runtime import MISSING


class lazy_iterator:
    """`advance` gives the next item, or MISSING at the end. The bridge goes by the name: see generators.py."""

    def __init__(self, advance: object) -> None:
        self.iterator = self._advance = self._mcm_step = advance

    def __iter__(self) -> "lazy_iterator":
        return self

    def __next__(self) -> object:
        if (value := self._advance()) is MISSING:
            raise StopIteration
        return value

    def __repr__(self) -> str:
        return "<generator object <genexpr>>"


def is_ours(items: object) -> bool:
    """Whether this is a generator or a lazy iterator of the prelude."""
    return hasattr(items, "_mcm_step") and hasattr(items, "_advance") and hasattr(items, "__next__")


def is_iterator(items: object) -> bool:
    if hasattr(items, "_mcm_names"):
        return hasattr(items, "__next__")
    return items is not None and iter(items) is items


def shows_reads(value: object) -> bool:
    """Whether it may show how many of the items are read. The value need not be iterable."""
    try:
        return type(value) is not list and (hasattr(value, "_mcm_key") or is_iterator(value))
    except TypeError:
        return False


def staying_ended(items: object) -> object:
    """Monty's iterator of a list starts again if the list grows after its end. A `chain` does not."""
    return itertools.chain(items) if type(items) is list else items


def iterate(items: object, /, *sentinel: object) -> object:
    return lazy_iterator(puller(items)) if type(items) is list and not sentinel else iter(items, *sentinel)


def puller(items: object) -> object:
    """A function that gives the next of the items, or MISSING at their end."""
    iterator = iter(staying_ended(items))
    return iterator._advance if is_ours(iterator) else functools.partial(next, iterator, MISSING)
