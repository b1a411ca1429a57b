"""`getattr` and `hasattr` for scripts. They must not report an attribute as absent when only our types lack it."""

from attributes import get_by_name, has, has_by_name, read_or
from classes import is_instance
from instance_dicts import WITH_DICT
from runtime import MISSING, is_class

# By type: what CPython has, and `get_by_name` does not find.
PUBLIC = {
    "AttributeError": "name obj",
    "BaseException": "add_note with_traceback",
    "bytes": "expandtabs fromhex hex isascii maketrans rindex translate",
    "BytesIO": "detach fileno getbuffer isatty readinto readinto1",
    "Calendar": """getfirstweekday itermonthdays3 itermonthdays4 setfirstweekday yeardatescalendar yeardays2calendar
        yeardayscalendar""",
    "ChainMap": "clear fromkeys pop popitem setdefault update",
    "Context": """Etiny Etop abs add canonical clear_flags clear_traps compare compare_signal compare_total compare_total_mag
        copy_abs copy_decimal copy_negate copy_sign create_decimal create_decimal_from_float divide divide_int divmod
        exp fma is_canonical is_finite is_infinite is_nan is_normal is_qnan is_signed is_snan is_subnormal is_zero ln
        log10 logb logical_and logical_invert logical_or logical_xor max max_mag min min_mag minus multiply next_minus
        next_plus next_toward normalize number_class plus power quantize radix remainder remainder_near rotate
        same_quantum scaleb shift sqrt subtract to_eng_string to_integral to_integral_exact to_integral_value
        to_sci_string""",
    "Counter": "elements fromkeys subtract total",
    "date": """ctime fromisocalendar fromisoformat fromordinal fromtimestamp isocalendar isoweekday max min resolution
        timetuple today toordinal""",
    "datetime": """astimezone combine ctime date dst fold fromisocalendar fromisoformat fromordinal fromtimestamp isocalendar
        isoweekday max min now resolution strptime time timestamp timetuple timetz today toordinal tzname
        utcfromtimestamp utcnow utcoffset utctimetuple""",
    "Decimal": """canonical compare_signal compare_total compare_total_mag conjugate fma imag is_canonical is_normal is_qnan
        is_snan is_subnormal logb logical_and logical_invert logical_or logical_xor max max_mag min min_mag next_minus
        next_plus next_toward number_class radix real remainder_near rotate same_quantum shift to_eng_string""",
    "defaultdict": "fromkeys",
    "deque": "extendleft rotate",
    "dict": "fromkeys",
    "dict_items": "mapping",
    "dict_keys": "mapping",
    "dict_values": "mapping",
    "DictReader": "dialect",
    "Element": "append clear extend insert makeelement remove set",
    "float": "as_integer_ratio conjugate fromhex hex imag is_integer real",
    "Fraction": "conjugate from_decimal from_float imag real",
    "frozenset": "symmetric_difference",
    "generator_iterator": "gi_code gi_frame gi_running gi_suspended gi_yieldfrom",
    "HMAC": "block_size blocksize copy digest_size name",
    "ImportError": "msg name path",
    "int": "as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag numerator real to_bytes",
    "IPv4Network": "reverse_pointer",
    "IPv6Address": "sixtofour teredo",
    "IPv6Network": "reverse_pointer",
    "JSONDecodeError": "colno doc lineno msg pos",
    "Logger": """addFilter addHandler callHandlers disabled fatal filter filters findCaller getChild getEffectiveLevel handle
        handlers hasHandlers isEnabledFor makeRecord manager parent propagate removeFilter removeHandler root warn""",
    "Match": "end endpos expand lastgroup lastindex pos re regs span start",
    "namedtuple": "_asdict _make _replace",
    "NameError": "name",
    "OSError": "characters_written errno filename filename2 strerror",
    "ParseResult": "encode geturl hostname password port username",
    "Pattern": "scanner",
    "PosixPath": """as_uri chmod drive expanduser group hardlink_to home is_block_device is_char_device is_fifo is_mount
        is_reserved is_socket lchmod link_to lstat owner readlink samefile symlink_to""",
    "Random": "VERSION betavariate gammavariate gauss_next paretovariate randbytes vonmisesvariate weibullvariate",
    "range": "count index start step stop",
    "SequenceMatcher": "autojunk b2j bjunk bpopular fullbcount get_grouped_opcodes isjunk matching_blocks opcodes real_quick_ratio",
    "set": "difference_update intersection_update symmetric_difference symmetric_difference_update",
    "slice": "indices",
    "SplitResult": "encode geturl hostname password port username",
    "StopIteration": "value",
    "str": "format_map isascii isidentifier isprintable maketrans rindex translate",
    "Stream": """buffer close closed detach encoding errors fileno line_buffering mode name newlines read readable
        readline readlines seek seekable tell truncate writable write_through""",
    "StringIO": "detach encoding errors fileno isatty line_buffering newlines",
    "SystemExit": "code",
    "Template": "braceidpattern delimiter flags idpattern is_valid pattern",
    "time": "dst fromisoformat max min resolution tzname utcoffset",
    "timedelta": "max min resolution",
    "timezone": "dst fromutc max min tzname utc utcoffset",
    "UUID": """bytes_le clock_seq clock_seq_hi_variant clock_seq_low fields is_safe node time time_hi_version time_low
        time_mid variant""",
    "ZoneInfo": "clear_cache from_file fromutc no_cache",
}

# The same for special names, without their underscores.
SPECIAL = {
    "BaseException": "cause context suppress_context traceback",
    "bytes": "add bytes contains getitem iter len mod mul rmod rmul",
    "ChainMap": "bool ior missing or reversed ror",
    "Context": "copy",
    "coroutine": "await name qualname",
    "count": "iter next",
    "Counter": "add and contains delitem getitem iadd iand ior isub iter len missing neg or pos reversed ror setitem sub",
    "date": "add radd rsub sub",
    "datetime": "add radd rsub sub",
    "Decimal": "complex rdivmod",
    "defaultdict": "contains copy delitem getitem ior iter len missing or reversed ror setitem",
    "deque": "add contains copy delitem getitem iadd imul iter len mul reversed rmul setitem",
    "dict": "contains delitem getitem ior iter len or reversed ror setitem",
    "dict_items": "and contains iter len or rand reversed ror rsub rxor sub xor",
    "dict_keys": "and contains iter len or rand reversed ror rsub rxor sub xor",
    "dict_values": "iter len reversed",
    "Element": "copy deepcopy delitem setitem",
    "float": """abs add bool ceil divmod float floor floordiv int mod mul neg pos pow radd rdivmod rfloordiv rmod rmul round
        rpow rsub rtruediv sub truediv trunc""",
    "Fraction": "complex rdivmod",
    "frozenset": "and contains iter len or rand ror rsub rxor sub xor",
    "function": "annotations call closure code defaults get globals kwdefaults name qualname",
    "generator_iterator": "name qualname",
    "int": """abs add and bool ceil divmod float floor floordiv index int invert lshift mod mul neg or pos pow radd rand
        rdivmod rfloordiv rlshift rmod rmul ror round rpow rrshift rshift rsub rtruediv rxor sub truediv trunc xor""",
    "list": "add contains delitem getitem iadd imul iter len mul reversed rmul setitem",
    "list_iterator": "iter next",
    "Match": "copy deepcopy getitem",
    "NoneType": "bool",
    "partial": "call",
    "Pattern": "copy deepcopy",
    "PosixPath": "bytes enter exit",
    "range": "bool contains getitem iter len reversed",
    "set": "and contains iand ior isub iter ixor len or rand ror rsub rxor sub xor",
    "str": "add contains getitem iter len mod mul rmod rmul",
    "Stream": "enter exit iter next",
    "Task": "await iter",
    "timedelta": "abs add bool divmod floordiv mod mul neg pos radd rdivmod rfloordiv rmod rmul rsub rtruediv sub truediv",
    "tuple": "add contains getitem iter len mul rmul",
    "UUID": "int",
    "object": """class delattr dir doc eq format ge getattribute getstate gt hash init init_subclass le lt ne new reduce
        reduce_ex repr setattr sizeof str subclasshook""",
    "type": "bases mro name qualname subclasses",
}

ERRORS = {
    "OSError": OSError,
    "StopIteration": StopIteration,
    "ImportError": ImportError,
    "AttributeError": AttributeError,
    "NameError": NameError,
    "SystemExit": SystemExit,
}


def kinds_of(value: object) -> list:
    cls = value if is_class(value) else type(value)
    name = "instance" if hasattr(cls, "_mcm_key") else cls.__name__.rpartition(".")[2]
    kinds = ["object", "int" if name == "bool" else name]
    if cls is value:
        return [*kinds, "type"]
    if isinstance(value, tuple) and cls is not tuple:
        return [*kinds, "tuple", "namedtuple"]
    if isinstance(value, BaseException) or hasattr(value, "_mcm_native"):
        return [*kinds, "BaseException", *[kind for kind, error in ERRORS.items() if is_instance(value, error)]]
    return kinds


def is_in_cpython(value: object, name: str) -> bool:
    is_special = name[:2] == "__" == name[-2:]
    table, word = (SPECIAL, name[2:-2]) if is_special else (PUBLIC, name)
    for kind in kinds_of(value):
        names = table.get(kind, "")
        if word in names and word in names.split() or name == "__dict__" and kind in WITH_DICT.split():
            return True
    return name == "__module__" and "instance" in kinds_of(value)


def or_default(found: object, value: object, name: str, default: object) -> object:
    if found is not or_default:
        return found
    if is_in_cpython(value, name):
        raise NotImplementedError(f"`getattr` of `{name}` on a `{type(value).__name__}` is not supported here. Try it with a dot, or do without it.")
    return default


def get_named(read: object, value: object, name: str, default: object) -> object:
    return or_default(read_or(read, value, or_default), value, name, default)


def has_named(value: object, name: str, read: object, call: object) -> bool:
    return has(value, name, read, call) or is_in_cpython(value, name)


def get_any(value: object, name: str, default: object = MISSING, /) -> object:
    if default is MISSING:
        return get_by_name(value, name)
    return or_default(get_by_name(value, name, or_default), value, name, default)


def has_any(value: object, name: str, /) -> bool:
    return has_by_name(value, name) or is_in_cpython(value, name)
