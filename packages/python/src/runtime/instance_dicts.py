"""An instance's `__dict__`. Monty has none, so a dict is kept in step with the attributes, in both directions."""

from attributes import is_hidden_by_property, put
from functions import vars as copy_of_vars
from runtime import is_class

# By the id of an instance: its dict.
dicts = {}

# By the id of such a dict: the function that changes it. This keeps the instance alive, so that its id is not used again.
changers = {}

# The names that were assigned through a dict, which the source need not show.
written = set()

# The library's types that have a `__dict__` in CPython.
WITH_DICT = """BaseException BytesIO Calendar ChainMap Counter DictReader Event function instance IPv4Network
    IPv6Network Lock Logger partial Queue Random Semaphore SequenceMatcher SimpleNamespace Stream StringIO
    Template type"""


def dict_of(value: object, is_kept: bool = True) -> dict:
    """A dict that is not kept is a copy, for a script that only reads it."""
    kind = type(value).__name__
    is_plain_error = isinstance(value, BaseException) and not kind.endswith("JSONDecodeError")
    if is_plain_error or kind in ("Counter", "function", "BytesIO", "StringIO"):
        fresh = {}
    elif hasattr(value, "_mcm_key") or hasattr(value, "_mcm_native") or kind in WITH_DICT.split():
        fresh = copy_of_vars(value)
    else:
        raise AttributeError(f"'{kind}' object has no attribute '__dict__'")
    if not is_kept:
        return {**dicts.get(id(value), {}), **fresh}
    kept = dicts.setdefault(id(value), {})
    kept.update(fresh)
    changers[id(kept)] = lambda action, *keys: change(value, kept, action, keys)
    return kept


def vars(value: object, is_kept: bool = True, /) -> dict:
    try:
        return dict_of(value, is_kept)
    except AttributeError:
        raise TypeError("vars() argument must have __dict__ attribute")


def copied_vars(value: object, /) -> dict:
    return vars(value, False)


def change(owner: object, attributes: dict, action: object, keys: tuple = ()) -> object:
    """Tries a change on a copy of an instance's dict, or of the keys that it touches, and then makes it on the instance."""
    copy = {} if keys else dict(attributes)
    if is_class(owner):
        raise TypeError("'mappingproxy' object does not support item assignment")
    result = action(copy)
    if not keys and not all([name in copy for name in attributes]):
        raise NotImplementedError("Deleting an attribute is not supported here. Change a copy: `dict(vars(value))`.")
    for name, value in copy.items():
        if name in attributes and attributes[name] is value:
            continue
        if type(name) is not str or is_hidden_by_property(owner, name):
            # No attribute can hold these, so only the dict has them.
            attributes[name] = value
        else:
            store_if_possible(owner, attributes, name, value)
    return result


def store_if_possible(owner: object, attributes: dict, name: str, value: object) -> None:
    try:
        put(owner, name, value)
        written.add(name)
    except AttributeError:
        # Monty's own frozen dataclasses take no attribute, but their dict can have a new key.
        if hasattr(owner, name) or not hasattr(owner, "_mcm_key"):
            raise
        attributes[name] = value
