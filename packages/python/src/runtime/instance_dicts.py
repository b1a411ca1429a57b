"""An instance's `__dict__`. Monty has none, so a dict is kept in step with the attributes, in both directions."""

from attributes import put_beside_properties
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


def dict_of(value: object) -> dict:
    kind = type(value).__name__
    if not (hasattr(value, "_mcm_key") or hasattr(value, "_mcm_native") or kind in WITH_DICT.split()):
        raise AttributeError(f"'{kind}' object has no attribute '__dict__'")
    fresh = copy_of_vars(value)
    kept = dicts.setdefault(id(value), {})
    kept.update(fresh)
    changers[id(kept)] = lambda action: change(value, kept, action)
    return kept


def vars(value: object, /) -> dict:
    try:
        return dict_of(value)
    except AttributeError:
        raise TypeError("vars() argument must have __dict__ attribute")


def change(owner: object, attributes: dict, action: object) -> object:
    """Tries a change on a copy of an instance's dict, and then makes it on the instance."""
    copy = dict(attributes)
    if is_class(owner):
        raise TypeError("'mappingproxy' object does not support item assignment")
    result = action(copy)
    if not all([name in copy for name in attributes]):
        raise NotImplementedError("Deleting an attribute is not supported here. Change a copy: `dict(vars(value))`.")
    for name, value in copy.items():
        if name in attributes and attributes[name] is value:
            continue
        put_beside_properties(owner, name, value)
        written.add(name)
    return result
