"""An instance's `__dict__`. Monty has none, so a dict is kept in step with the attributes, in both directions."""

from attributes import Property, put
from functions import vars as copy_of_vars
from runtime import is_class

# By the id of an instance: its dict.
dicts = {}

# By the id of such a dict: the function that changes it. This keeps the instance alive, so that its id is not used again.
changers = {}

# The names that were assigned through a dict, which the source need not show.
written = set()


def dict_of(value: object) -> dict:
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
        if type(getattr(type(owner), name, None)) is Property:
            raise NotImplementedError(f"An attribute named like the property `{name}` is not supported here. Call it `_{name}`.")
        put(owner, name, value)
        written.add(name)
    return result
