"""Sorting of values that have `__lt__`. Monty's own sort is tried first."""

import op
from iterators import is_iterator, is_ours, puller
from nan_sorts import sort_by
from protocols import truth
from runtime import FUNCTION, MISSING, as_function, special


def keys_of(items: list, key: object) -> list:
    if key is None:
        return items
    key = as_function(key)
    return [key(each) for each in items]


def comparison(keys: list) -> object:
    """`<` for these keys, as a bool. Going straight to the method of their one class saves an exception each time."""
    kind = type(keys[0])
    method = getattr(kind, "__lt__", None)
    if type(method) is not FUNCTION or not all([type(each) is kind for each in keys]):
        return lambda a, b: truth(op.lt(a, b))

    def is_less(a: object, b: object) -> bool:
        result = method(a, b)
        if result is True or result is False:
            return result
        if result is NotImplemented and (reflected := special(b, "__gt__")):
            result = reflected(a)
        return truth(a < b if result is NotImplemented else result)

    return is_less


def take_run(places: list, start: int, keys: list, is_less: object) -> list:
    """The places from `start` that are in order already, or in reverse order, and more inserted to make up 64."""
    end, size = start + 1, len(places)
    if end < size:
        falls = is_less(keys[places[end]], keys[places[start]])
        end += 1
        while end < size and is_less(keys[places[end]], keys[places[end - 1]]) is falls:
            end += 1
    run = places[start:end]
    if len(run) > 1 and falls:
        run.reverse()
    for place in places[end : start + 64]:
        key, low, high = keys[place], 0, len(run)
        while low < high:
            middle = (low + high) >> 1
            if is_less(key, keys[run[middle]]):
                high = middle
            else:
                low = middle + 1
        run.insert(low, place)
    return run


def merge(left: list, right: list, keys: list, is_less: object) -> list:
    if not is_less(keys[right[0]], keys[left[-1]]):
        return left + right
    merged, taken, size = [], 0, len(right)
    for place in left:
        key = keys[place]
        while taken < size and is_less(keys[right[taken]], key):
            merged.append(right[taken])
            taken += 1
        merged.append(place)
    return merged + right[taken:]


def merge_sort(places: list, keys: list) -> list:
    """Up to 63 items are compared exactly as CPython compares them, so even a partial order, as of sets, sorts alike."""
    if len(places) < 2:
        return places
    is_less, runs, start = comparison(keys), [], 0
    while start < len(places):
        runs.append(take_run(places, start, keys, is_less))
        start += len(runs[-1])
    while len(runs) > 1:
        runs = [merge(runs[at], runs[at + 1], keys, is_less) if at + 1 < len(runs) else runs[at] for at in range(0, len(runs), 2)]
    return runs[0]


def sort_copy(iterable: object, /, *, key: object = None, reverse: bool = False) -> list:
    items = list(iterable)
    keys = keys_of(items, key)
    try:
        return sort_by(items, keys, reverse)
    except TypeError:
        pass
    places = list(range(len(items)))
    # Reversing before and after keeps equal items in their order.
    order = merge_sort(places[::-1], keys)[::-1] if reverse else merge_sort(places, keys)
    return [items[place] for place in order]


def sort_in_place(items: list, /, *, key: object = None, reverse: bool = False) -> None:
    ordered = sort_copy(items, reverse=reverse) if key is None else items[:]
    # As in CPython, a key function sees an empty list, and must not change it.
    items.clear()
    try:
        if key is not None:
            ordered = sort_copy(ordered, key=key, reverse=reverse)
        if items:
            raise ValueError("list modified during sort")
    finally:
        items.clear()
        items.extend(ordered)


def pull_extreme(pull: object, beats: object, key: object) -> list:
    """The best item in a list, or no item. Each is judged before the next is made."""
    key, best = None if key is None else as_function(key), ()
    while (each := pull()) is not MISSING:
        rank = each if key is None else key(each)
        if not best or truth(beats(rank, best[1])):
            best = (each, rank)
    return list(best[:1])


def extreme(native: object, beats: object, args: tuple, key: object, default: object) -> object:
    if key is None and len(args) == 2:
        try:
            return native(args)
        except TypeError:
            pass
    if len(args) == 1 and (is_ours(args[0]) or (key is not None and is_iterator(args[0]))):
        args, key = (pull_extreme(puller(args[0]), beats, key),), None
    items = list(args[0]) if len(args) == 1 else args
    if not items:
        return native(items) if default is MISSING else default
    keys, best = keys_of(items, key), 0
    try:
        return items[native(range(len(items)), key=lambda place: keys[place])] if key else native(items)
    except TypeError:
        pass
    for place in range(1, len(items)):
        if truth(beats(keys[place], keys[best])):
            best = place
    return items[best]


def smallest(*args: object, key: object = None, default: object = MISSING) -> object:
    return extreme(min, op.lt, args, key, default)


def largest(*args: object, key: object = None, default: object = MISSING) -> object:
    return extreme(max, op.gt, args, key, default)
