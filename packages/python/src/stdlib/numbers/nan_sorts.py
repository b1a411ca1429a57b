"""Monty's sort can end the worker if it compares a NaN, so that raises here. Most scripts load this, so it is short."""

import functools
from runtime import Marker

PROBLEM = "Sorting by a NaN is not supported here. Leave out the values for which `math.isnan` is true."


def without_nans(key: object) -> object:
    """The key with a new function in place of each NaN, which equals nothing and has no order."""
    if isinstance(key, (tuple, list)):
        return (list if type(key) is list else tuple)([without_nans(each) for each in key])
    return (lambda: None) if type(key) is float and key != key else key


def sort_by(items: list, keys: list, reverse: bool) -> list:
    # In a comparison Monty skips what is identical, except for a NaN. So this finds one, even inside a tuple.
    has_nan = not keys <= keys
    keys = without_nans(keys) if has_nan else keys
    try:
        # Monty asks for the keys in order, and the item is only the default of `next`.
        return sorted(items, key=None if keys is items else functools.partial(next, iter(keys)), reverse=reverse)
    except TypeError:
        if not has_nan:
            raise
    raise NotImplementedError(PROBLEM)


def sort_copy(iterable: object, /, *, key: object = None, reverse: bool = False) -> list:
    items = iterable if type(iterable) is list else list(iterable)
    if key is None and items <= items:
        return sorted(items, reverse=reverse)
    return sort_by(items, items if key is None else list(map(key, items)), reverse)


def sort_in_place(items: object, /, **options: object) -> None:
    if type(items) is not list:
        return items.sort(**options)
    ordered = sort_copy(items, **options)
    items.clear()
    items.extend(ordered)


def orderable(counter: object) -> object:
    if isinstance(counter, dict) and not (counts := list(counter.values())) <= counts:
        raise NotImplementedError(PROBLEM)
    return counter


def shown(value: object) -> object:
    """What to print in place of a value. Monty's `repr` of a Counter sorts its counts, safely only up to 20."""
    if isinstance(value, dict) and type(value).__name__ == "Counter" and len(value) > 20:
        if any([type(count) is float and count != count for count in value.values()]):
            return Marker(f"Counter({dict(value)})")
    return value
