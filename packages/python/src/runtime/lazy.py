"""Iterators that do their work only when asked, where Monty's build a list."""

import builtin
import itertools
from consuming import hand_over
from generators import drain
from holds import instance_dicts, stops
from iterators import is_iterator, is_ours, lazy_iterator, puller
from protocols import item, length, truth
from runtime import MISSING, as_function, is_callable, is_class, special, without_stop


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
    """Items that nothing will change, in something whose `clear` ends a loop over it."""
    # A copy is far faster to read, but not worth making of many items when the first may be the answer.
    if type(items) in (list, tuple, str, dict, set, range) and len(items) < 5000:
        return list(items)
    return Stoppable(items)


def first(found: list, *default: object) -> object:
    return found[0][0] if found else next(iter(found), *default)


def generator(items: object, step: object) -> lazy_iterator:
    """`step` gives, for each item, a list of one value or none. Unlike a `map`, this is finished once it has raised."""
    rest = iter(items)
    # A `for` loop is the quickest way to read Monty's own iterators. For ours it only counts.
    rest, pull = (itertools.repeat(None), rest._advance) if is_ours(rest) else (rest, None)

    def advance() -> object:
        nonlocal rest
        source = rest
        rest = ()
        for each in source:
            if pull and (each := pull()) is MISSING:
                break
            if values := (without_stop(step, each) if stops else step(each)):
                rest = source
                return values[0]
        return MISSING

    return lazy_iterator(advance)


def nested(items: object, step: object) -> lazy_iterator:
    """The same for a `step` whose value is an iterable."""
    outer, inner = generator(items, step)._advance, puller(())

    def advance() -> object:
        nonlocal inner
        pull, inner = inner, None
        while pull and (value := pull()) is MISSING:
            pull = None if (part := outer()) is MISSING else puller(part)
        inner = pull
        return value if pull else MISSING

    return lazy_iterator(advance)


def exclusive(items: lazy_iterator, at_line: object) -> lazy_iterator:
    """For a generator that could read itself. `finally` drops a traceback's inner lines, so `at_line` adds one."""
    pull, is_running = items._advance, False

    def advance() -> object:
        nonlocal is_running
        if is_running:
            raise ValueError("generator already executing")
        is_running = True
        try:
            return pull()
        finally:
            is_running = False

    return lazy_iterator(at_line(advance))


def fill(receiver: object, add: object, items: object) -> object:
    """`extend` and its kin. Monty's make all items first, but one may raise, read the receiver or be changed later."""
    # A class of the prelude has this mark if several calls do the same as one.
    if hasattr(receiver, "_mcm_names") and (hasattr(receiver, "_mcm_key") or not hasattr(receiver, "_mcm_takes_parts")):
        return hand_over(receiver, add, items)
    if not is_iterator(items):
        return add(receiver, items)
    add(receiver, [])
    pull, kind = puller(items), type(receiver)
    step = 0
    if isinstance(receiver, dict) and kind.__name__ == "Counter":
        # Only `add` knows whether it counts up or down.
        add(probe := kind(), [0])
        step = probe[0]
    while (each := pull()) is not MISSING:
        if kind is list:
            receiver.append(each)
        elif kind is set:
            receiver.add(each)
        elif kind is dict and type(each) is tuple and len(each) == 2 and not instance_dicts:
            receiver[each[0]] = each[1]
        elif step and type(count := receiver[each]) is int:
            receiver[each] = count + step
        else:
            add(receiver, [each])
    return None


def filling(receiver: object, read: object) -> object:
    """`extend` or one of its kin, as a value."""
    method = read(receiver)
    # A namedtuple's field may have the name.
    if hasattr(receiver, "_mcm_names") or is_class(receiver) or isinstance(receiver, tuple) or not is_callable(method):
        return method

    def filled(*args: object, **kwargs: object) -> object:
        return method(*args, **kwargs) if kwargs or len(args) != 1 else fill(receiver, lambda _, items: method(items), args[0])

    return filled


def zip(*iterables: object, strict: bool = False) -> object:
    if all([type(each) in (tuple, str, range) for each in iterables]) and not strict:
        return iter(builtin.zip(*iterables))
    pulls = [puller(each) for each in iterables]
    if len(pulls) == 2 and not strict:
        left, right = pulls
        return lazy_iterator(lambda: MISSING if (a := left()) is MISSING or (b := right()) is MISSING else (a, b))

    def advance() -> object:
        row = []
        for pull in pulls:
            if (value := pull()) is MISSING:
                if strict and (row or any([other() is not MISSING for other in pulls[1:]])):
                    raise ValueError("zip() arguments have different lengths")
                return MISSING
            row.append(value)
        return tuple(row)

    return lazy_iterator(advance) if pulls else iter(())


def enumerate(iterable: object, start: int = 0) -> lazy_iterator:
    pull, numbers = puller(iterable), itertools.count(start)
    return lazy_iterator(lambda: MISSING if (each := pull()) is MISSING else (next(numbers), each))


def numbered(iterable: object, start: int = 0) -> object:
    """`enumerate` for a loop, out of Monty's lazy iterators."""
    return itertools.takewhile(lambda row: row[1] is not MISSING, itertools.zip_longest(itertools.count(start), iterable, fillvalue=MISSING))


def zipped(*iterables: object, strict: bool = False) -> object:
    """`zip` for a loop. `zip_longest` reads one item too many, which only a container does not mind."""
    if strict or not all([type(each) in (list, tuple, str, dict, range) for each in iterables]):
        return zip(*iterables, strict=strict)
    rows = itertools.zip_longest(*iterables, fillvalue=MISSING)
    if len(iterables) == 2:
        return itertools.takewhile(lambda row: row[0] is not MISSING and row[1] is not MISSING, rows)
    return itertools.takewhile(lambda row: not [each for each in row if each is MISSING], rows)


def ending_at_stop(advance: object) -> lazy_iterator:
    """A `StopIteration` from the function of a `map` or a `filter` ends it."""

    def guarded() -> object:
        try:
            return advance()
        except StopIteration:
            return MISSING

    return lazy_iterator(lambda: guarded() if stops else advance())


def map(function: object, iterable: object, /, *others: object) -> lazy_iterator:
    function, pull = as_function(function), puller(zip(iterable, *others) if others else iterable)
    return ending_at_stop(lambda: MISSING if (each := pull()) is MISSING else function(*each) if others else function(each))


def filter(function: object, iterable: object, /) -> lazy_iterator:
    test, pull = truth if function is None else as_function(function), puller(iterable)

    def advance() -> object:
        while (each := pull()) is not MISSING and not truth(test(each)):
            pass
        return each

    return ending_at_stop(advance)


def map_now(function: object, iterable: object) -> list:
    """Unlike Monty's `map`, this lets the function reach the host."""
    if stops or is_ours(iterable):
        return drain(map(function, iterable))
    function = as_function(function)
    return [function(each) for each in iterable]


def filter_now(function: object, iterable: object) -> list:
    if stops or is_ours(iterable):
        return drain(filter(function, iterable))
    test = truth if function is None else as_function(function)
    return [each for each in iterable if truth(test(each))]


def reversed(items: object, /) -> object:
    if method := special(items, "__reversed__"):
        return method()
    if special(items, "__getitem__"):
        return map(lambda index: item(items, index), range(length(items) - 1, -1, -1))
    if type(items) is not list:
        return iter(builtin.reversed(items))
    pull = puller(itertools.takewhile(lambda place: place < len(items), range(len(items) - 1, -1, -1)))
    return lazy_iterator(lambda: MISSING if (place := pull()) is MISSING else items[place])
