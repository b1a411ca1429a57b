"""Special and static methods of the built-in containers, which scripts pass as values or call on an instance."""

import op
from collections import _unchained
from methods import from_bytes, maketrans
from protocols import store_item


def length(container: object, /) -> int:
    return len(container)


def concatenate(sequence: object, other: object, /) -> object:
    return sequence + other


def repeat(sequence: object, count: int, /) -> object:
    return sequence * count


def set_item(container: object, key: object, value: object, /) -> None:
    store_item(value, container, key)


def make_translation(_: str, /, *args: object) -> dict:
    return maketrans(*args)


def int_from_bytes(_: int, /, *args: object, **options: object) -> int:
    return from_bytes(*args, **options)


def index_in_range(span: range, value: object, /) -> int:
    if value not in span:
        raise ValueError(f"{value!r} is not in range")
    return (int(value) - span[0]) // (span[1] - span[0]) if len(span) > 1 else 0


def add_counts(counter: dict, iterable: object = None, /, **kwargs: object) -> None:
    """`Counter.update`. Monty cannot add a bool or an instance to a count."""
    source = iterable if type(iterable) is list else _unchained(iterable)
    if counter and isinstance(source, dict):
        for key, count in source.items():
            try:
                counter[key] += count
            except TypeError:
                counter[key] = op.add(count, counter[key])
    else:
        counter.update(source)
    if kwargs:
        add_counts(counter, kwargs)


def subtract_counts(counter: dict, iterable: object = None, /, **kwargs: object) -> None:
    source = _unchained(iterable)
    if isinstance(source, dict):
        for key, count in source.items():
            counter[key] = op.sub(counter[key], count)
    else:
        counter.subtract(source)
    if kwargs:
        subtract_counts(counter, kwargs)
