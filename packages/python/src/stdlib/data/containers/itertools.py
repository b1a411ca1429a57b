"""The iterators that Monty lacks. All are lazy."""

import native.itertools as itertools
import op
from iterators import lazy_iterator, puller
from lazy import generator, nested
from protocols import truth
from runtime import MISSING, as_function


def _from_iterable(iterables: object, /) -> lazy_iterator:
    return nested(iterables, lambda each: [each])


def accumulate(iterable: object, func: object = None, *, initial: object = None) -> object:
    return itertools.accumulate(iterable, as_function(func or op.add), initial=initial)


def islice(iterable: object, /, *bounds: object) -> object:
    # Monty's own goes on after its source has raised. Only an instance's `__next__` can raise.
    return itertools.islice(generator(iterable, lambda each: [each]) if hasattr(iterable, "__next__") else iterable, *bounds)


def _testing(predicate: object) -> object:
    test = as_function(predicate)
    return lambda value: truth(test(value))


def _dropwhile(predicate: object, iterable: object, /) -> object:
    return itertools.dropwhile(_testing(predicate), iterable)


def _takewhile(predicate: object, iterable: object, /) -> object:
    return itertools.takewhile(_testing(predicate), iterable)


def _filterfalse(predicate: object, iterable: object, /) -> object:
    return itertools.filterfalse(truth if predicate is None else _testing(predicate), iterable)


def _compress(data: object, selectors: object) -> object:
    return itertools.compress(data, generator(selectors, lambda each: [truth(each)]))


def _count(start: object = 0, step: object = 1) -> object:
    if hasattr(start, "_from_ratio") or hasattr(step, "_from_ratio"):
        return itertools.accumulate(itertools.repeat(step), op.add, initial=start)
    return itertools.count(start, step)


def groupby(iterable: object, key: object = None) -> lazy_iterator:
    pull, key = puller(iterable), as_function(key or (lambda value: value))
    # `ahead` holds the item that has been read and not yet given out, with its key.
    ahead, current = [], [None]

    def has_more() -> bool:
        if not ahead and (value := pull()) is not MISSING:
            ahead.append((key(value), value))
        return bool(ahead)

    def continues(group: list) -> bool:
        return has_more() and (ahead[0][0] is group[0] or ahead[0][0] == group[0])

    def next_group() -> object:
        previous = current[0]
        current[0] = None
        while previous and continues(previous):
            ahead.pop()
        if not (ahead if previous else has_more()):
            return MISSING
        group = current[0] = [ahead[0][0]]
        return group[0], lazy_iterator(lambda: ahead.pop()[1] if current[0] is group and continues(group) else MISSING)

    return lazy_iterator(next_group)


def _choose(size: int, choices: object) -> lazy_iterator:
    """Every tuple of `size` items, where `choices(state)` lists the next item with the state that follows it."""
    if size < 0:
        raise ValueError("r must be non-negative")
    stack, rows = [iter([((), None)])], [iter([()] if size == 0 else [])]

    def advance() -> object:
        while (row := next(rows[0], None)) is None:
            if not stack or size == 0:
                return MISSING
            if (entry := next(stack[-1], None)) is None:
                stack.pop()
            elif len(stack) == size:
                rows[0] = iter([(*entry[0], item) for item, _ in choices(entry[1])])
            else:
                stack.append(iter([((*entry[0], item), state) for item, state in choices(entry[1])]))
        return row

    return lazy_iterator(advance)


def product(*iterables: object, repeat: int = 1) -> lazy_iterator:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    pools = [list(each) for each in iterables] * repeat
    return _choose(len(pools), lambda at: [(item, (at or 0) + 1) for item in pools[at or 0]])


def combinations(iterable: object, r: int) -> lazy_iterator:
    pool = list(iterable)
    spare = len(pool) - r
    return _choose(r, lambda at: [(pool[each], (each + 1, at[1] + 1 if at else 1)) for each in (range(at[0], spare + at[1] + 1) if at else range(spare + 1))])


def combinations_with_replacement(iterable: object, r: int) -> lazy_iterator:
    pool = list(iterable)
    return _choose(r, lambda at: [(pool[each], each) for each in range(at or 0, len(pool))])


def permutations(iterable: object, r: int | None = None) -> lazy_iterator:
    pool = list(iterable)
    r = len(pool) if r is None else r
    return _choose(r, lambda used: [(item, (*(used or ()), at)) for at, item in enumerate(pool) if at not in (used or ()) and r <= len(pool)])


def tee(iterable: object, n: int = 2, /) -> tuple:
    if n < 0:
        raise ValueError("n must be >= 0")
    pull, seen = puller(iterable), []

    def branch() -> lazy_iterator:
        taken = 0

        def advance() -> object:
            nonlocal taken
            if taken == len(seen):
                if (value := pull()) is MISSING:
                    return MISSING
                seen.append(value)
            taken += 1
            return seen[taken - 1]

        return lazy_iterator(advance)

    return tuple([branch() for _ in range(n)])
