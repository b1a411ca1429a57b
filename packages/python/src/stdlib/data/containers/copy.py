"""Shallow and deep copies."""

import native.collections as collections
from attributes import has_protocol, put
from dict_order import like
from exceptions import type_of
from functions import names_to_copy
from runtime import is_class, special


def _is_mutable_instance(value: object) -> bool:
    # What has a JSON form of its own, such as a member of an enum, is a value that never changes.
    return hasattr(value, "_mcm_names") and not is_class(value) and not hasattr(value, "_mcm_value")


def _copy_of_other(value: object) -> object:
    if hasattr(value, "_mcm_native") and not is_class(value):
        raise NotImplementedError("Copying an exception is not supported here. Make a new one.")
    if not is_class(value) and has_protocol(value, "__next__"):
        raise NotImplementedError("Copying an iterator is not supported here. Use `itertools.tee`, or a list.")
    if isinstance(value, BaseException) and (kind := type_of(value)) is not type(value):
        return kind(*value.args)
    return value


def copy(x: object) -> object:
    if isinstance(x, (list, dict, set, collections.deque)):
        return like(x.copy(), x)
    if method := special(x, "__copy__"):
        return method()
    return _rebuild(x, {}, lambda each: each) if _is_mutable_instance(x) else _copy_of_other(x)


def _rebuild(x: object, memo: dict, convert: object) -> object:
    if hasattr(x, "__reduce__") or hasattr(x, "__reduce_ex__"):
        raise NotImplementedError("Copying by `__reduce__` is not supported here. Define `__copy__` and `__deepcopy__`.")
    get_state = special(x, "__getstate__")
    cls, state = type(x), get_state() if get_state else {name: getattr(x, name) for name in names_to_copy(x)}
    attributes = state.copy() if isinstance(state, dict) else {}
    if initialize := getattr(cls, "__init__", None):
        cls.__init__ = lambda self: None
        made = cls()
        cls.__init__ = initialize
    else:
        # Monty's own dataclasses have no `__init__` to put aside, and may be frozen.
        made = cls(**{name: convert(attributes.pop(name)) for name in getattr(cls, "_mcm_fields", ())})
    memo[id(x)] = made
    # An id stands for one value only while that value lives.
    memo.setdefault("kept", []).append(state)
    if set_state := special(made, "__setstate__"):
        set_state(convert(state))
        return made
    for name, value in attributes.items():
        put(made, name, convert(value))
    return made


def deepcopy(x: object, memo: dict | None = None) -> object:
    if x is None or isinstance(x, (str, int, float)):
        return x
    memo = {} if memo is None else memo
    if id(x) in memo:
        return memo[id(x)]
    if isinstance(x, (list, dict, set, collections.deque)):
        made = memo[id(x)] = like(x.copy(), x) if type(x) is dict else x.copy()
        made.clear()
        if isinstance(x, dict):
            for key, value in x.items():
                made[key if type(key) is str else deepcopy(key, memo)] = value if type(value) is str else deepcopy(value, memo)
        else:
            members = [deepcopy(each, memo) for each in x]
            made.update(members) if type(x) is set else made.extend(members)
        return made
    if isinstance(x, tuple):
        members = [deepcopy(each, memo) for each in x]
        made = x._replace(**dict(zip(x._fields, members))) if hasattr(x, "_fields") else tuple(members)
    elif type(x) is frozenset:
        made = frozenset([deepcopy(each, memo) for each in x])
    elif method := special(x, "__deepcopy__"):
        made = method(memo)
    else:
        made = _rebuild(x, memo, lambda each: deepcopy(each, memo)) if _is_mutable_instance(x) else _copy_of_other(x)
    return memo.setdefault(id(x), made)
