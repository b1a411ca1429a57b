"""Iterators that do their work only when asked, where Monty's build a list."""

import builtin
import itertools
from protocols import item, length, truth
from runtime import MISSING, as_function, special


class Stoppable:
    def __init__(self, items: object) -> None:
        self.items = iter(items)

    def clear(self) -> None:
        self.items = iter(())

    def __iter__(self) -> "Stoppable":
        return self

    def __next__(self) -> object:
        return next(self.items)


def stoppable(items: object) -> object:
    """The items, in something whose `clear` ends a loop over it."""
    # A copy is far faster to read, but not worth making of many items when the first may be the answer.
    if type(items) in (list, tuple, str, dict, set, range) and len(items) < 5000:
        return list(items)
    return Stoppable(items)


def first(found: list, *default: object) -> object:
    return found[0][0] if found else next(iter(found), *default)


class Expression:
    """`step` gives, for each item, a list of one value or none."""

    def __init__(self, items: object, step: object) -> None:
        self.items = iter(items)
        self.step = step

    def __iter__(self) -> "Expression":
        return self

    def __next__(self) -> object:
        for each in self.items:
            for value in self.step(each):
                return value
        raise StopIteration

    def __repr__(self) -> str:
        return "<generator object <genexpr>>"


def nested(items: object, step: object) -> Expression:
    outer, inner = Expression(items, step), [iter(())]

    def advance(_: None) -> list:
        while (value := next(inner[0], MISSING)) is MISSING:
            inner[0] = next(outer)
        return [value]

    return Expression(itertools.repeat(None), advance)


def zip(*iterables: object, strict: bool = False) -> object:
    if all([type(each) in (list, tuple, str, dict, range) for each in iterables]) and not strict:
        return iter(builtin.zip(*iterables))
    iterators = [iter(each) for each in iterables]

    def advance(_: None) -> list:
        row = []
        for iterator in iterators:
            if (value := next(iterator, MISSING)) is MISSING:
                if strict and (row or any([next(other, MISSING) is not MISSING for other in iterators[1:]])):
                    raise ValueError("zip() arguments have different lengths")
                raise StopIteration
            row.append(value)
        return [tuple(row)]

    return Expression(itertools.repeat(None), advance) if iterators else iter(())


def enumerate(iterable: object, start: int = 0) -> Expression:
    numbers = itertools.count(start)
    return Expression(iterable, lambda each: [(next(numbers), each)])


def map(function: object, iterable: object, /, *others: object) -> Expression:
    function = as_function(function)
    if others:
        return Expression(zip(iterable, *others), lambda row: [function(*row)])
    return Expression(iterable, lambda each: [function(each)])


def filter(function: object, iterable: object, /) -> Expression:
    test = truth if function is None else as_function(function)
    return Expression(iterable, lambda each: [each] if truth(test(each)) else [])


def reversed(items: object, /) -> object:
    if method := special(items, "__reversed__"):
        return method()
    if special(items, "__getitem__"):
        return Expression(range(length(items) - 1, -1, -1), lambda index: [item(items, index)])
    return iter(builtin.reversed(items))
