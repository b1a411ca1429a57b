"""The patterns of `match`. Each gives the values for its subpatterns, or None."""

from attributes import get_by_name
from classes import is_instance


def sequence(subject: object, count: int, star: int) -> list | None:
    if not isinstance(subject, (list, tuple, range)) and type(subject).__name__ != "deque":
        return None
    if len(subject) != count if star < 0 else len(subject) < count - 1:
        return None
    items = list(subject)
    if star < 0:
        return items
    end = len(items) - (count - 1 - star)
    return [*items[:star], items[star:end], *items[end:]]


def mapping(subject: object, keys: list, with_rest: bool) -> list | None:
    if type(subject).__name__ == "ChainMap":
        subject = dict(subject.items())
    if not isinstance(subject, dict) or not all([key in subject for key in keys]):
        return None
    values = [subject[key] for key in keys]
    return [*values, {key: value for key, value in subject.items() if key not in keys}] if with_rest else values


def instance(subject: object, cls: object, count: int, names: list) -> list | None:
    if not is_instance(subject, cls):
        return None
    if count == 1 and cls in (bool, bytes, dict, float, frozenset, int, list, set, str, tuple):
        values = [subject]
    else:
        fields = getattr(cls, "__match_args__", None) or getattr(cls, "_fields", ())
        if count > len(fields):
            raise TypeError(f"{cls.__name__}() accepts {len(fields)} positional sub-patterns ({count} given)")
        values, names = [], [*fields[:count], *names]
    values += [get_by_name(subject, name, instance) for name in names]
    return None if any([value is instance for value in values]) else values
