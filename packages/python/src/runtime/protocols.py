"""Builtins and syntax that a class's special methods can take over. Monty knows only a few of those methods."""

import op
from instance_dicts import changers
from operators import floor_divide, modulo
from runtime import TYPE, special


def truth(value: object = False) -> bool:
    if not value:
        return False
    if value is True:
        return True
    if method := special(value, "__bool__"):
        return method()
    method = special(value, "__len__")
    return as_length(method()) > 0 if method else True


def box_if(value: object, wanted: bool) -> list | None:
    return [value] if truth(value) == wanted else None


def any_true(items: object) -> bool:
    for each in items:
        if truth(each):
            return True
    return False


def all_true(items: object) -> bool:
    for each in items:
        if not truth(each):
            return False
    return True


def as_length(size: object) -> int:
    if not isinstance(size, int):
        raise TypeError(f"'{type(size).__name__}' object cannot be interpreted as an integer")
    if size < 0:
        raise ValueError("__len__() should return >= 0")
    return +size


def length(value: object) -> int:
    method = special(value, "__len__")
    return len(value) if method is None else as_length(method())


def absolute(value: object) -> object:
    method = special(value, "__abs__")
    return method() if method else abs(value)


def to_int(value: object = 0, base: int | None = None) -> int:
    if base is not None:
        return int(value, base)
    method = special(value, "__int__")
    return method() if method else int(value)


def to_float(value: object = 0.0) -> float:
    if type(value) is str:
        parts = value.split("_") if "_" in value else None
        if parts and all([a[-1:].isdigit() and b[:1].isdigit() for a, b in zip(parts, parts[1:])]):
            try:
                return float("".join(parts))
            except ValueError:
                pass
        return float(value)
    if type(value) is bytes:
        return to_float(value.decode())
    method = special(value, "__float__")
    return method() if method else float(value)


def divide(a: object, b: object) -> tuple:
    if type(b) is float and isinstance(a, (int, float)) or type(a) is float and isinstance(b, int):
        return (floor_divide(a, b), modulo("mod", a, b))
    try:
        return divmod(a, b)
    except TypeError:
        method = special(a, "__divmod__")
        return method(b) if method else (op.floordiv(a, b), op.mod(a, b))


def item(container: object, key: object) -> object:
    try:
        return container[key]
    except TypeError:
        if type(container) is TYPE and hasattr(container, "_mcm_generic"):
            return container
        method = special(container, "__getitem__")
        if not method:
            raise
    return method(key)


def check_sliceable(container: object) -> None:
    # Monty takes a slice for a key.
    if isinstance(container, dict):
        raise TypeError("unhashable type: 'slice'")


def sliced(container: object, start: object, stop: object, step: object) -> object:
    if type(container) is str or type(container) is list:
        return container[start:stop:step]
    return item_at_slice(container, slice(start, stop, step))


def item_at_slice(container: object, key: slice) -> object:
    check_sliceable(container)
    return item(container, key)


def positions(items: list, key: slice) -> list:
    return list(range(len(items))[key])


def store_item(value: object, container: object, key: object) -> None:
    if changers and id(container) in changers:
        changers[id(container)](lambda copy: store_item(value, copy, key), key)
    elif method := special(container, "__setitem__"):
        method(key, value)
    elif type(key) is not slice:
        container[key] = value
    elif type(container) is not list:
        check_sliceable(container)
        container[key] = value
    elif key.step is None or key.step == 1:
        size = len(container)
        start = len(range(size)[: key.start]) if key.start is not None else 0
        items = [*value, *container[max(start, len(range(size)[: key.stop])) :]]
        while len(container) > start:
            container.pop()
        container.extend(items)
    else:
        items, places = list(value), positions(container, key)
        if len(items) != len(places):
            raise ValueError(f"attempt to assign sequence of size {len(items)} to extended slice of size {len(places)}")
        for place, each in zip(places, items):
            container[place] = each


def delete_item(container: object, key: object) -> None:
    if type(key) is slice:
        check_sliceable(container)
    if changers and id(container) in changers:
        changers[id(container)](lambda copy: copy.pop(key))
    elif isinstance(container, dict):
        if key in container or type(container).__name__ != "Counter":
            container.pop(key)
    elif type(container) is list and type(key) is slice:
        gone = set(positions(container, key))
        kept = [each for place, each in enumerate(container) if place not in gone]
        container.clear()
        container.extend(kept)
    elif type(container) is list:
        if isinstance(key, int) and not -len(container) <= key < len(container):
            raise IndexError("list assignment index out of range")
        container.pop(key)
    elif type(container).__name__ == "deque":
        kept = list(container)
        kept.pop(key)
        container.clear()
        container.extend(kept)
    elif method := special(container, "__delitem__"):
        method(key)
    else:
        raise TypeError(f"'{type(container).__name__}' object doesn't support item deletion")
