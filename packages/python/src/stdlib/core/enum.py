"""Enums. A Monty class cannot be looped over or subscripted, so an enum's name holds an `_EnumType`."""

import builtin
from classes import ClassMethod, define, install, lineage, own
from runtime import FUNCTION


class auto:
    pass


class _EnumType:
    def __init__(self, cls: type) -> None:
        self._mcm_class = cls
        self._mcm_members = []
        self.__members__ = {}
        self.__name__ = cls.__name__

    def _mcm_accepts(self, value: object) -> bool:
        return builtin.type(value) is self._mcm_class

    def __call__(self, value: object) -> "Enum":
        for member in self._mcm_members:
            if member is value or member.value == value:
                return member
        found = self._missing_(value) if hasattr(self, "_missing_") else None
        if found is None:
            raise ValueError(f"{value!r} is not a valid {self.__name__}")
        return found

    def __getitem__(self, name: str) -> "Enum":
        return self.__members__[name]

    def __iter__(self) -> object:
        return iter(self._mcm_members)

    def __reversed__(self) -> object:
        return iter(self._mcm_members[::-1])

    def __len__(self) -> int:
        return len(self._mcm_members)

    def __contains__(self, value: object) -> bool:
        return any([member is value or member.value == value for member in self._mcm_members])

    def __repr__(self) -> str:
        return f"<enum '{self.__name__}'>"


def _plain(value: object) -> object:
    return value.value if isinstance(value, Enum) and hasattr(value, "_mcm_mixed") else value


class _Mixed:
    """What makes a member of `(str, Enum)` or `IntEnum` stand for its value."""

    _mcm_mixed = True
    __eq__ = lambda self, other: self.value == _plain(other)
    __hash__ = lambda self: hash(self.value)
    __bool__ = lambda self: bool(self.value)
    __int__ = lambda self: int(self.value)
    __index__ = lambda self: self.value
    __lt__ = lambda self, other: self.value < _plain(other)
    __le__ = lambda self, other: self.value <= _plain(other)
    __gt__ = lambda self, other: self.value > _plain(other)
    __ge__ = lambda self, other: self.value >= _plain(other)
    __add__ = lambda self, other: self.value + _plain(other)
    __radd__ = lambda self, other: other + self.value
    __sub__ = lambda self, other: self.value - _plain(other)
    __rsub__ = lambda self, other: other - self.value
    __mul__ = lambda self, other: self.value * _plain(other)
    __rmul__ = lambda self, other: other * self.value


# By `str`, `int` or `float`: further methods of such members. See `mixed_enums.py`.
_methods_by_type = {}


def _is_member(cls: type, name: str, value: object) -> bool:
    ignored = own(cls).get("_ignore_", ())
    if name in (ignored.replace(",", " ").split() if isinstance(ignored, str) else ignored):
        return False
    if name.startswith(("__", "_mcm_", f"_{cls.__name__}__")) or name[0] == name[-1] == "_":
        return False
    if own(cls).get(f"_mcm_unbound_{name}") is not None:
        return True
    return builtin.type(value) not in (FUNCTION, ClassMethod) and type(value).__name__ != "Property"


def _next_value(cls: type, name: str, earlier: list) -> object:
    """What `auto()` stands for."""
    if generate := builtin.getattr(cls, "_generate_next_value_", None):
        return generate(name, 1, len(earlier), earlier[:])
    if str in getattr(cls, "_mcm_mixes", ()):
        return name.lower()
    numbers = [each for each in earlier if isinstance(each, (int, float))]
    return max(numbers) + 1 if numbers else 1


def _converted(cls: type, value: object) -> object:
    """An enum that is also a str or a number holds values of that type."""
    if builtin.type(value) not in (str, int, float):
        return value
    if str in getattr(cls, "_mcm_mixes", ()) and builtin.type(value) is not str:
        raise TypeError(f"{value!r} is not a string")
    kinds = [kind for kind in (str, int, float) if kind in lineage(cls)]
    return kinds[0](value) if kinds else value


def _finish(cls: type) -> object:
    values = {name: value for name, value in own(cls).items() if _is_member(cls, name, value)}
    if not values:
        return cls
    cls._mcm_facade = facade = _EnumType(cls)
    cls.__mro__ = (*lineage(cls), *getattr(cls, "_mcm_mixes", ()))
    if any([kind in lineage(cls) for kind in (str, int, float)]):
        cls.__mro__ = (*lineage(cls), _Mixed)
    for name in {name for each in lineage(cls) for name in own(each) if name != "__init__"}:
        install(cls, name)
        builtin.setattr(facade, name, builtin.getattr(cls, name)) if name[:2] != "__" else None
    for name, method in [each for kind in lineage(cls) for each in _methods_by_type.get(kind, {}).items()]:
        builtin.setattr(cls, name, method) if not builtin.hasattr(cls, name) else None
    initialize = getattr(cls, "__init__", None)
    builtin.setattr(cls, "__init__", lambda self: None)
    earlier = []
    for name, value in values.items():
        if builtin.type(value) is auto:
            value = _next_value(cls, name, earlier)
        earlier.append(value)
        value = _converted(cls, value)
        member = ([each for each in facade if each.value == value] or [cls()])[0]
        if not hasattr(member, "_name_"):
            member.name = member._name_ = name
            member.value = member._value_ = member._mcm_value = value
            if initialize:
                initialize(member, *(value if builtin.type(value) is tuple else [value]))
            facade._mcm_members.append(member)
        facade.__members__[name] = member
        builtin.setattr(cls, name, member)
        builtin.setattr(facade, name, member)
    facade._member_map_ = facade.__members__
    facade._member_names_ = [member.name for member in facade]
    facade._value2member_map_ = {member.value: member for member in facade if _is_hashable(member.value)}
    facade._mcm_frozen = tuple(values)
    cls._mcm_frozen = ("name", "value")
    return facade


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _create(base: object, /, value: str, names: object = None, *, type: object = None, start: int = 1, **options: object) -> object:
    """`Enum("Color", "RED GREEN")`."""
    if not builtin.hasattr(base, "_mcm_subclass") or names is None:
        raise TypeError("an enum needs a name and its members")
    names = names.replace(",", " ").split() if isinstance(names, str) else names if isinstance(names, dict) else list(names)
    if not isinstance(names, dict) and all([isinstance(name, str) for name in names]):
        is_text = str in getattr(base, "_mcm_mixes", ())
        names = [(name, name.lower() if is_text else start + at) for at, name in enumerate(names)]
    members = dict(names)
    return define(*([type] if type else []), base)(builtin.type(value, (), {**members, "_mcm_names": tuple(members)}))


class Enum:
    @staticmethod
    def _mcm_subclass(cls: type) -> object:
        return _finish(cls)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self.name}: {self.value!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def _mcm_formatted(self) -> object:
        """What a format spec applies to. With a `__format__`, every field of every f-string would need a call."""
        return str(self)


class IntEnum(Enum):
    _mcm_mixes = (int,)
    # A saved REPL may hold an `Enum` that has no such method to inherit.
    _mcm_formatted = lambda self: self.value

    def __str__(self) -> str:
        return str(self.value)


class StrEnum(Enum):
    _mcm_mixes = (str,)
    _mcm_formatted = lambda self: self.value

    def __str__(self) -> str:
        return self.value


def unique(enum: _EnumType) -> _EnumType:
    if len(enum.__members__) > len(enum):
        raise ValueError(f"duplicate values found in {enum!r}")
    return enum
