"""Inheritance. Monty's classes have no bases, so each gets a copy of what it inherits."""

from exceptions import Raisable, keep_arguments
from runtime import MISSING, TYPE, Bound, is_class


class ClassMethod:
    def __init__(self, function: object) -> None:
        self.function = function


def classmethod(function: object) -> ClassMethod:
    return ClassMethod(function)


def staticmethod(function: object) -> object:
    return Bound(function).call


def lineage(cls: object) -> tuple:
    return getattr(cls, "__mro__", (cls,))


# The built-in exceptions that others inherit from, each before its own bases.
EXCEPTION_BASES = (ArithmeticError, ImportError, LookupError, NameError, OSError, RuntimeError, ValueError, Exception, BaseException)


def mro_of(cls: object) -> tuple:
    """`__mro__` for a script."""
    if not is_class(cls) or not (hasattr(cls, "_mcm_names") or is_native_exception(cls)):
        raise AttributeError("`__mro__` is not supported here for this value. Use `issubclass`.")
    order = [each for each in lineage(cls) if each is not Raisable]
    bases = [base for base in EXCEPTION_BASES if any([each is not base and is_subclass(each, base) for each in order if not hasattr(each, "_mcm_names")])]
    return (*[each for each in order if each not in bases], *bases, object)


def own(cls: object) -> dict:
    """What a class defines itself."""
    if not hasattr(cls, "_mcm_own"):
        if not hasattr(cls, "_mcm_names"):
            return {}
        cls._mcm_own = {name: getattr(cls, name) for name in cls._mcm_names}
        cls._mcm_children = []
    return cls._mcm_own


def lookup(classes: tuple, name: str) -> object:
    for cls in classes:
        if name in own(cls):
            return own(cls)[name]
    return MISSING


def install(cls: object, name: str) -> None:
    value = lookup(lineage(cls), name)
    if type(value) is ClassMethod:
        value.installed = Bound(value.function, getattr(cls, "_mcm_facade", cls)).call
        value = value.installed
    elif type(value).__name__ == "Property":
        value.name = name
    elif name == "__init__" and hasattr(cls, "_mcm_native"):
        value = keep_arguments(value)
    setattr(cls, name, value)


def set_on_class(cls: object, name: str, value: object) -> None:
    own(cls)[name] = value
    for each in [cls, *cls._mcm_children]:
        install(each, name)


def with_stores(cls: object, names: list) -> object:
    """The class, with what was stored on it in `own`. Until a REPL has inheritance, a store goes to the class alone."""
    if type(cls) is TYPE and hasattr(cls, "_mcm_key") and len(lineage(cls)) == 1 and not getattr(cls, "_mcm_children", None):
        members = own(cls)
        for name in [each for each in names if hasattr(cls, each)]:
            value, known = getattr(cls, name), members.get(name)
            if type(known) is not ClassMethod or getattr(known, "installed", value) is not value:
                members[name] = value
    return cls


def linearize(bases: tuple) -> list:
    """The C3 order."""
    chains = [list(lineage(base)) for base in bases] + [list(bases)]
    order = []
    while chains := [chain for chain in chains if chain]:
        heads = [chain[0] for chain in chains if not any([chain[0] in other[1:] for other in chains])]
        if not heads:
            raise TypeError("Cannot create a consistent method resolution order (MRO)")
        order.append(heads[0])
        chains = [chain[1:] if chain[0] is heads[0] else chain for chain in chains]
    return order


def is_native_exception(cls: object) -> bool:
    return not hasattr(cls, "_mcm_names") and repr(cls).endswith(("Error'>", "Exception'>", "Exit'>", "Iteration'>", "Interrupt'>"))


def define(*bases: object) -> object:
    def finish(cls: object) -> object:
        # Only a TypedDict gets here with this base, and its instances are plain dicts.
        if dict in bases:
            return dict
        if "__eq__" in own(cls) and bases:
            own(cls).setdefault("__hash__", None)
        parents = linearize(bases)
        natives = [parent for parent in parents if is_class(parent) and is_native_exception(parent)]
        if natives:
            # The most specific one carries the exception, so that a handler for any of them sees it.
            cls._mcm_native = [each for each in natives if not any([other is not each and is_subclass(other, each) for other in natives])][0]
            parents = [parent for parent in parents if parent is not Raisable] + [Raisable]
        cls.__mro__ = (cls, *parents)
        for parent in parents:
            if hasattr(parent, "_mcm_names"):
                own(parent)
                parent._mcm_children.append(cls)
        for name in {name for each in cls.__mro__ for name in own(each)}:
            install(cls, name)
        # A base such as `Enum` has its own way to finish a class.
        for base in bases:
            if hasattr(base, "_mcm_subclass"):
                return base._mcm_subclass(cls)
        for base in bases:
            if not hasattr(base, "_mcm_names") and base not in natives:
                raise TypeError(f"a class cannot inherit from {base!r} here")
        return cls

    return finish


def with_key(key: str, receiver: object) -> object:
    """The class, among the receiver's, that one `class` statement made."""
    found = [cls for cls in lineage(receiver if type(receiver) is TYPE else type(receiver)) if getattr(cls, "_mcm_key", None) == key]
    if len(found) > 1:
        raise NotImplementedError("`super()` in a class that inherits from its own earlier definition is not supported here.")
    return found[0] if found else None


def inherited(cls: object, receiver: object, name: str) -> object:
    """`super().name`."""
    owner = receiver if type(receiver) is TYPE else type(receiver)
    order = lineage(owner)
    value = lookup(order[order.index(cls) + 1 :] if cls in order else (), name)
    if type(value) is ClassMethod:
        return Bound(value.function, owner).call
    if value is MISSING:
        if name == "__init__":
            return lambda: None
        raise AttributeError(f"'super' object has no attribute '{name}'")
    if value is getattr(owner, "_mcm_unbound_" + name, MISSING) and value is not None:
        return value
    # Monty's own lookup knows which values to bind.
    owner._mcm_super = value
    found = receiver._mcm_super
    return found.read(receiver) if type(found).__name__ == "Property" else found


def is_native_subclass(cls: object, kind: object) -> bool:
    if hasattr(cls, "_mcm_names"):
        return False
    return hasattr(cls, "_fields") if kind is tuple else cls.__name__.split(".")[-1] in ("Counter", "defaultdict")


def is_subclass(cls: object, kind: object) -> bool:
    if type(kind) is tuple:
        return any([is_subclass(cls, each) for each in kind])
    cls, kind = getattr(cls, "_mcm_class", cls), getattr(kind, "_mcm_class", kind)
    if not is_class(cls):
        raise TypeError("issubclass() arg 1 must be a class")
    if kind is object or kind in lineage(cls) or (cls is bool and kind is int):
        return True
    if kind is dict or kind is tuple:
        return is_native_subclass(cls, kind)
    native = getattr(cls, "_mcm_native", cls)
    if not (is_native_exception(native) and is_native_exception(kind)):
        return False
    return isinstance(native(), kind) or any([each is not cls and is_subclass(each, kind) for each in lineage(cls)])


def is_instance(value: object, kind: object) -> bool:
    if type(kind) is tuple:
        for each in kind:
            if is_instance(value, each):
                return True
        return False
    if kind is type:
        return is_class(value)
    # An abstract type, such as `Mapping`, has its own test.
    if hasattr(kind, "_mcm_accepts"):
        return kind._mcm_accepts(value)
    return isinstance(value, kind) or (hasattr(type(value), "__mro__") and is_subclass(type(value), kind))
