"""Dataclasses. Monty's own are faster, so a class that needs no more than they offer is still one of those."""

import native.dataclasses as native
import op
from attributes import Property
from classes import lineage, own, set_on_class
from copy import deepcopy
from hints import hint_of
from runtime import MISSING as _MISSING, Marker, as_function, is_class

MISSING = _MISSING
InitVar = Marker("dataclasses.InitVar")
KW_ONLY = Marker("dataclasses.KW_ONLY")


class Field:
    def __init__(self, default: object, default_factory: object, options: dict) -> None:
        self.default = default
        self.default_factory = default_factory
        for name, value in options.items():
            setattr(self, name, value)


def field(
    *,
    default: object = MISSING,
    default_factory: object = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: dict | None = None,
    kw_only: bool | None = None,
) -> Field:
    options = {"init": init, "repr": repr, "hash": hash, "compare": compare, "metadata": metadata or {}, "kw_only": kw_only}
    return Field(default, default_factory, options)


def _collect(cls: object, kw_only: bool) -> dict:
    found = {}
    for base in lineage(cls)[:0:-1]:
        found.update(own(base).get("_mcm_fields", {}))
    for name, hint in cls.__annotations__.items():
        marker = getattr(cls, "_mcm_marker_" + name, None) or hint.strip("\"'").partition("[")[0].rpartition(".")[2]
        if marker == "KW_ONLY":
            kw_only = True
            continue
        value = getattr(cls, "_mcm_field_" + name, None) or getattr(cls, name, MISSING)
        if type(value) is Field and value.default is not MISSING:
            set_on_class(cls, name, value.default)
        if marker != "ClassVar":
            each = found[name] = value if type(value) is Field else field(default=value)
            if type(each.default) in (list, dict, set):
                raise ValueError(f"mutable default {type(each.default)} for field {name} is not allowed: use default_factory")
            each.name = name
            each.type = hint_of(cls, name, hint)
            each.kw_only = kw_only if each.kw_only is None else each.kw_only
            each._mcm_stored = marker != "InitVar"
    return found


def _properties(cls: object, names: list) -> dict:
    return {name: getattr(cls, name) for name in names if type(getattr(cls, name, None)) is Property}


def _representation(names: list) -> object:
    # The ids of the instances whose text is being made, since one may hold itself.
    running = set()

    def __repr__(self: object) -> str:
        if id(self) in running:
            return "..."
        running.add(id(self))
        try:
            return f"{type(self).__name__}({', '.join([f'{name}={_read(self, name)!r}' for name in names])})"
        finally:
            running.remove(id(self))

    return __repr__


def _read(instance: object, name: str) -> object:
    value = getattr(instance, name)
    return value.read(instance) if type(value) is Property else value


def _values(instance: object, names: list) -> list:
    return [value.read(instance) if type(value := getattr(instance, name)) is Property else value for name in names]


def _initializer(cls: object, every: list, positional: list) -> object:
    title = f"{cls.__name__}.__init__()"
    accepted = {each.name for each in every if each.init}

    # By class, since a subclass may add some: the properties that are named like fields.
    properties = {}

    def __init__(self: object, /, *args: object, **given: object) -> None:
        if len(args) > len(positional):
            raise TypeError(f"{title} takes {len(positional) + 1} positional arguments but {len(args) + 1} were given")
        for name in given:
            if name not in accepted or name in positional[: len(args)]:
                problem = "multiple values for" if name in accepted else "an unexpected keyword"
                raise TypeError(f"{title} got {problem} argument '{name}'")
        given.update(zip(positional, args))
        passed_on, setters = [], properties.get(type(self))
        if setters is None:
            setters = properties[type(self)] = _properties(type(self), [each.name for each in every])
        for each in every:
            value = given.get(each.name, each.default)
            if value is MISSING and each.default_factory is not MISSING:
                value = as_function(each.default_factory)()
            if value is MISSING:
                if each.init:
                    raise TypeError(f"{title} missing 1 required positional argument: '{each.name}'")
            elif not each._mcm_stored:
                passed_on.append(value)
            elif setters and each.name in setters:
                setters[each.name].write(self, each.name, value)
            else:
                setattr(self, each.name, value)
        if hasattr(self, "__post_init__"):
            self.__post_init__(*passed_on)

    return __init__


def _comparison(names: list, compare: object) -> object:
    def method(self: object, other: object) -> object:
        if type(other) is not type(self):
            return NotImplemented
        return compare(_values(self, names), _values(other, names))

    return method


def _check_options(cls: object, eq: bool, order: bool, unsafe_hash: bool, frozen: bool) -> None:
    if order and not eq:
        raise ValueError("eq must be true if order is true")
    written = (["__lt__", "__le__", "__gt__", "__ge__"] if order else []) + (["__hash__"] if unsafe_hash else [])
    for name in written:
        if own(cls).get(name) is not None:
            raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}")
    bases = [own(base)["_mcm_frozen"] for base in lineage(cls)[1:] if "_mcm_frozen" in own(base)]
    if bases and any(bases) != bool(frozen):
        raise TypeError("a frozen dataclass and one that is not frozen cannot inherit from each other")


def dataclass(
    cls: object = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    kw_only: bool = False,
    slots: bool = False,
) -> object:
    def finish(cls: object) -> object:
        _check_options(cls, eq, order, unsafe_hash, frozen)
        plain = len(lineage(cls)) == 1 and init and repr and eq and not (order or unsafe_hash or kw_only)
        plain = plain and not any([name.startswith("__") or type(value) in (Field, Property) for name, value in own(cls).items()])
        plain = plain and not any([hasattr(cls, "_mcm_field_" + name) for name in cls.__annotations__])
        found = _collect(cls, kw_only)
        every = list(found.values())
        stored = [each for each in every if each._mcm_stored]
        positional = [each for each in every if each.init and not each.kw_only]
        optional = [each.default is not MISSING or each.default_factory is not MISSING for each in positional]
        for each, has_default, follows_default in zip(positional[1:], optional[1:], optional):
            if follows_default and not has_default:
                raise TypeError(f"non-default argument '{each.name}' follows default argument")
        shown = [each.name for each in stored if each.repr]
        compared = [each.name for each in stored if each.compare]
        hashed = [each.name for each in stored if (each.compare if each.hash is None else each.hash)]
        methods = {"__dataclass_fields__": found}
        if init:
            methods["__init__"] = _initializer(cls, every, [each.name for each in positional])
        if repr:
            methods["__repr__"] = _representation(shown)
        if eq:
            methods["__eq__"] = _comparison(compared, lambda a, b: a == b)
        if eq or unsafe_hash:
            methods["__hash__"] = (lambda self: hash(tuple(_values(self, hashed)))) if frozen or unsafe_hash else None
        if order:
            for name, compare in (("lt", op.lt), ("le", op.le), ("gt", op.gt), ("ge", op.ge)):
                methods[f"__{name}__"] = _comparison(compared, compare)
        if plain and len(stored) == len(cls.__annotations__):
            native.dataclass(frozen=frozen)(cls)
            own(cls).update(methods)
        for name, method in methods.items():
            if name not in own(cls):
                set_on_class(cls, name, method)
        set_on_class(cls, "_mcm_fields", found)
        set_on_class(cls, "_mcm_frozen", frozen)
        set_on_class(cls, "__match_args__", tuple([each.name for each in positional]))
        return cls

    return finish if cls is None else finish(cls)


def is_dataclass(value: object) -> bool:
    return hasattr(value, "_mcm_fields")


def fields(value: object) -> tuple:
    if not is_dataclass(value):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in value._mcm_fields.values() if each._mcm_stored])


def _unpack(value: object, pack: object) -> object:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if is_dataclass(value) and not is_class(value):
        return pack([(each.name, _unpack(_read(value, each.name), pack)) for each in fields(value)])
    if isinstance(value, dict):
        return {key: _unpack(each, pack) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)([_unpack(each, pack) for each in value])
    if isinstance(value, tuple):
        return value._replace(**{name: _unpack(each, pack) for name, each in zip(value._fields, value)})
    return deepcopy(value)


def _require_instance(value: object, function: str) -> None:
    if not is_dataclass(value) or is_class(value):
        raise TypeError(f"{function}() should be called on dataclass instances")


def asdict(instance: object, *, dict_factory: object = dict) -> dict:
    _require_instance(instance, "asdict")
    return _unpack(instance, dict_factory)


def astuple(instance: object) -> tuple:
    _require_instance(instance, "astuple")
    return _unpack(instance, lambda pairs: tuple([value for _, value in pairs]))


def replace(instance: object, /, **changes: object) -> object:
    _require_instance(instance, "replace")
    for each in fields(instance):
        if each.name in changes and not each.init:
            raise ValueError(f"field {each.name} is declared with init=False, it cannot be specified with replace()")
    return type(instance)(**{**{each.name: _read(instance, each.name) for each in fields(instance) if each.init}, **changes})
