"""Monty's datetimes take only fixed offsets, so one in a `ZoneInfo` is an instance of this class."""

import native.datetime as native
from builtin import type
from date_text import ctime, isoformat, known_name, strftime
from dates import astimezone, in_zone, isocalendar, replace, timestamp, timetuple, toordinal, utctimetuple
from zone_rules import span_at


class datetime:
    def __init__(self, naive: native.datetime, zone: object, fold: int) -> None:
        self.year, self.month, self.day = naive.year, naive.month, naive.day
        self.hour, self.minute, self.second = naive.hour, naive.minute, naive.second
        self.microsecond, self.tzinfo, self.fold, self._naive = naive.microsecond, zone, fold, naive
        # The same moment at a fixed offset.
        self._mcm_value = in_zone(naive, span_at(zone.key, naive, fold + 1)[3])

    def _pair(self, other: object) -> tuple:
        """Within one zone, Python compares and subtracts what the clock on the wall shows."""
        if type(other) is not datetime:
            return self._mcm_value, other
        return (self._naive, other._naive) if other.tzinfo.key == self.tzinfo.key else (self._mcm_value, other._mcm_value)

    def _is_unclear(self) -> bool:
        return span_at(self.tzinfo.key, self._naive, 1)[4] != span_at(self.tzinfo.key, self._naive, 2)[4]

    def __eq__(self, other: object) -> bool:
        a, b = self._pair(other)
        # A skipped or repeated time equals none in another zone.
        return a == b and (a is self._naive or not (self._is_unclear() or type(other) is datetime and other._is_unclear()))

    def __hash__(self) -> int:
        return hash((datetime(self._naive, self.tzinfo, 0) if self.fold else self)._mcm_value)

    def __lt__(self, other: object) -> bool:
        a, b = self._pair(other)
        return a < b

    def __le__(self, other: object) -> bool:
        a, b = self._pair(other)
        return a <= b

    def __gt__(self, other: object) -> bool:
        return not self.__le__(other)

    def __ge__(self, other: object) -> bool:
        return not self.__lt__(other)

    def __add__(self, span: native.timedelta) -> "datetime":
        return datetime(self._naive + span, self.tzinfo, 0)

    __radd__ = __add__

    def __sub__(self, other: object) -> object:
        a, b = self._pair(other)
        return self.__add__(-other) if type(other) is native.timedelta else a - b

    def __rsub__(self, other: object) -> native.timedelta:
        return other - self._mcm_value

    def __str__(self) -> str:
        return str(self._mcm_value)

    def __repr__(self) -> str:
        return f"{repr(self._naive)[:-1]}{', fold=1' if self.fold else ''}, tzinfo={self.tzinfo!r})"

    def __format__(self, spec: str) -> str:
        return strftime(self._mcm_value, spec) if spec else str(self)

    def astimezone(self, tz: object = None) -> object:
        return self if tz == self.tzinfo else astimezone(self._mcm_value, tz)

    def dst(self) -> native.timedelta:
        self.tzname()
        return native.timedelta(0, span_at(self.tzinfo.key, self._naive, self.fold + 1)[5])

    def timetz(self) -> None:
        raise NotImplementedError("a time cannot hold a ZoneInfo here: use time(), and keep the zone beside it")

    replace = lambda self, *args, **changes: replace(self, *args, **changes)
    toordinal = lambda self: toordinal(self._naive)
    __deepcopy__ = lambda self, memo=None: self
    __copy__ = __deepcopy__
    ctime = lambda self: ctime(self._naive)
    date = lambda self: self._naive.date()
    isocalendar = lambda self: isocalendar(self._naive)
    isoformat = lambda self, sep="T", timespec="auto": isoformat(self._mcm_value, sep, timespec)
    isoweekday = lambda self: self._naive.isoweekday()
    strftime = lambda self, format: strftime(self._mcm_value, format)
    time = lambda self: self._naive.time().replace(fold=self.fold)
    timestamp = lambda self: timestamp(self._mcm_value)
    timetuple = lambda self: timetuple(self._naive, 1 if self.dst() else 0)
    tzname = lambda self: known_name(str(self._mcm_value.tzinfo))
    utcoffset = lambda self: self._mcm_value.timetz().utcoffset()
    utctimetuple = lambda self: utctimetuple(self._mcm_value)
    weekday = lambda self: self._naive.weekday()


# What `isinstance`, `match` and `type` go by.
datetime.__mro__ = (datetime, native.datetime, native.date)
datetime._mcm_facade = native.datetime


class tzinfo:
    @staticmethod
    def _mcm_accepts(value: object) -> bool:
        return type(value) is native.timezone or hasattr(value, "_attach")
