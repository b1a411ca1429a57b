from builtin import type
from dates import in_zone
from native.datetime import datetime, timedelta
from runtime import constructors
from zone_rules import eras, load_era, span_at
from zoned import datetime as Zoned


class ZoneInfoNotFoundError(KeyError):
    pass


class ZoneInfo:
    def __init__(self, key: str) -> None:
        if type(key) is not str:
            raise TypeError(f"expected str, not {type(key).__name__}")
        if not key:
            raise ValueError("ZoneInfo keys must be normalized relative paths, got: ")
        if (key, 0) not in eras and not load_era(key, 0):
            raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
        self.key = self._mcm_value = key

    def _attach(self, naive: datetime, fold: int) -> Zoned:
        if fold not in (0, 1):
            raise ValueError("fold must be either 0 or 1")
        return Zoned(naive, self, int(fold))

    def _from_utc(self, naive: datetime) -> Zoned:
        span = span_at(self.key, naive, 0)
        first = Zoned(naive + timedelta(0, span[4]), self, 0)
        return first if first._mcm_value.tzinfo == span[3] else Zoned(first._naive, self, 1)

    def _ask(self, x: datetime | None, question: object) -> object:
        if x is not None:
            return question(in_zone(x, self, getattr(x, "fold", 0)))
        return question(Zoned(datetime(2000, 1, 1), self, 0)) if self.key == "UTC" or self.key.startswith("Etc/") else None

    def __eq__(self, other: object) -> bool:
        return type(other) is ZoneInfo and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.key

    def __repr__(self) -> str:
        return f"zoneinfo.ZoneInfo(key={self.key!r})"

    utcoffset = lambda self, x: self._ask(x, lambda zoned: zoned.utcoffset())
    tzname = lambda self, x: self._ask(x, lambda zoned: zoned.tzname())
    dst = lambda self, x: self._ask(x, lambda zoned: zoned.dst())


constructors[ZoneInfo] = lambda key: _shared_zone(key)
_zones = {}


def _shared_zone(key: str) -> ZoneInfo:
    return _zones.get(key) or _zones.setdefault(key, ZoneInfo(key))
