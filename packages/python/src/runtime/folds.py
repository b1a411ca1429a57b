"""For `recursive-folds.ts`. A fold is a pair of functions: one takes an item, and the other gives the result."""

import op
from functions import add_up
from holds import stops
from iterators import puller
from protocols import truth
from runtime import MISSING, as_function


def summing(start: object = 0) -> tuple:
    total = add_up((), start)

    def add(each: object) -> None:
        nonlocal total
        total = total + each if type(each) is type(total) is int else op.add(total, each)

    return add, lambda _: total


def choosing(native: object, beats: object, *, key: object = None, default: object = MISSING) -> tuple:
    best = ()

    def judge(each: object) -> None:
        nonlocal best
        rank = each if key is None else as_function(key)(each)
        if not best or truth(beats(rank, best[1])):
            best = (each, rank)

    return judge, lambda _: best[0] if best else native(()) if default is MISSING else default


def extending(receiver: object) -> tuple:
    receiver.extend([])
    return lambda each: receiver.append(each), lambda _: None


def over_map(function: object, iterable: object, fold: tuple) -> object:
    function, pull = as_function(function), puller(iterable)
    while (each := pull()) is not MISSING:
        value = unless_stopped(function, each) if stops else function(each)
        if value is MISSING:
            break
        fold[0](value)
    return fold[1](None)


def unless_stopped(function: object, each: object) -> object:
    try:
        return function(each)
    except StopIteration:
        return MISSING
