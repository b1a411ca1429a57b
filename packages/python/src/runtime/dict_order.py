"""Which dicts stand for an `OrderedDict`. Monty has no weak references, and gives a freed value's id to a new one."""

# By id, the most recent ones. Keeping one keeps its id.
recent = {}

# The ids of the older ones, which may be those of other dicts by now.
older = set()


def marked(items: dict) -> dict:
    recent[id(items)] = items
    if len(recent) > 100:
        older.add(id(recent.pop(next(iter(recent)))))
    return items


def like(made: object, *sources: object) -> object:
    """A copy or a union, which is an `OrderedDict` if one of its sources is."""
    for each in sources:
        if id(each) in recent and type(made) is dict:
            return marked(made)
        if id(each) in older and type(each) is dict:
            older.add(id(made))
    return made


def copy_of(items: dict, /) -> dict:
    return like(items.copy(), items)


def ignores_order(a: dict, b: dict) -> bool:
    """Whether `==` does, for two dicts that differ only in order."""
    if id(a) in recent and id(b) in recent:
        return False
    if all([id(each) in recent or id(each) in older for each in (a, b)]):
        raise NotImplementedError(
            "These dicts differ only in order, and telling whether both are an `OrderedDict` is not supported here. "
            "Compare `list(a.items()) == list(b.items())`, or `sorted(a.items()) == sorted(b.items())` to ignore the order."
        )
    return True
