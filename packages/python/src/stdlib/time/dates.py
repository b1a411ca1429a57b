"""What Monty's `datetime` lacks. The local zone is UTC. A `ZoneInfo` makes its own datetimes, with `_attach`."""

import math
from collections import namedtuple
from datetime import date, datetime, time, timedelta, timezone
from exact import divide, half_even, ratio_of

UTC = timezone.utc
EPOCH = datetime(1970, 1, 1)
MINYEAR = 1
MAXYEAR = 9999
date_min = date(1, 1, 1)
date_max = date(9999, 12, 31)
date_resolution = timedelta(1)
datetime_min = datetime(1, 1, 1)
datetime_max = datetime(9999, 12, 31, 23, 59, 59, 999999)
time_min = time()
time_max = time(23, 59, 59, 999999)
timedelta_min = timedelta(-999999999)
timedelta_max = timedelta(999999999, 86399, 999999)
resolution = timedelta(0, 0, 1)
IsoCalendarDate = namedtuple("IsoCalendarDate", "year week weekday")
struct_time = namedtuple("struct_time", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst")


def to_micros(span: timedelta) -> int:
    return (span.days * 86400 + span.seconds) * 1000000 + span.microseconds


def from_micros(count: int) -> timedelta:
    return timedelta(count // 86400000000, 0, count % 86400000000)


def make_timedelta(
    days: float = 0, seconds: float = 0, microseconds: float = 0, milliseconds: float = 0,
    minutes: float = 0, hours: float = 0, weeks: float = 0,
) -> timedelta:
    total, rest = 0, 0.0
    for amount, unit in (
        (microseconds, 1), (milliseconds, 1000), (seconds, 1000000), (minutes, 60000000),
        (hours, 3600000000), (days, 86400000000), (weeks, 604800000000),
    ):
        if type(amount) is float:
            whole = int(amount)
            fraction, part = math.modf((amount - whole) * unit)
            total += whole * unit + int(part)
            rest += fraction
        elif not isinstance(amount, int):
            raise TypeError(f"unsupported type for timedelta component: {type(amount).__name__}")
        elif amount:
            total += amount * unit
    odd = total % 2
    return from_micros(total + (round(rest + odd) - odd if rest % 1 == 0.5 else round(rest)))


def operate(operator: str, a: object, b: object) -> object:
    if operator == "*" and type(b) is timedelta:
        a, b = b, a
    if type(a) is not timedelta:
        return NotImplemented
    count = to_micros(a)
    if type(b) is timedelta and operator != "*":
        unit = to_micros(b)
        return divide(count, unit) if operator == "/" else count // unit if operator == "//" else from_micros(count % unit)
    if operator == "//" and isinstance(b, int):
        return from_micros(count // +b)
    if not isinstance(b, (int, float)) or operator not in ("*", "/"):
        return NotImplemented
    top, bottom = ratio_of(b)
    return from_micros(half_even(count * top, bottom) if operator == "*" else half_even(count * bottom, top))


def overflow(operator: str, a: object, b: object) -> object:
    """Monty raises a TypeError where a sum leaves the calendar."""
    if operator == "+" and type(a) is timedelta:
        a, b = b, a
    if isinstance(a, (date, timedelta)) and type(b) is timedelta:
        raise OverflowError("date value out of range")
    return NotImplemented


# Monty's datetimes have no `fold`, so those with `fold=1` are kept here, by id.
folded = {}


def make_datetime(
    year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0,
    tzinfo: object = None, *, fold: int = 0,
) -> datetime:
    if hasattr(tzinfo, "_attach"):
        return tzinfo._attach(datetime(year, month, day, hour, minute, second, microsecond), fold)
    made = datetime(year, month, day, hour, minute, second, microsecond, tzinfo)
    if fold:
        if fold != 1:
            raise ValueError("fold must be either 0 or 1")
        folded[id(made)] = made
    return made


def in_zone(x: datetime, zone: object, fold: int = 0) -> datetime:
    # Monty's own `replace(tzinfo=...)` frees the zone too early, and the worker crashes.
    return make_datetime(x.year, x.month, x.day, x.hour, x.minute, x.second, x.microsecond, zone, fold=fold)


def replace(x: datetime, *args: int, **changes: object) -> datetime:
    fields = {"year": x.year, "month": x.month, "day": x.day}
    if type(x) is not date:
        fields.update(hour=x.hour, minute=x.minute, second=x.second, microsecond=x.microsecond, tzinfo=x.tzinfo)
    if args:
        fields.update(zip(list(fields), args))
    fields.update(changes)
    if fold(x):
        fields.setdefault("fold", 1)
    return date(**fields) if type(x) is date else make_datetime(**fields)


def combine(date: date, time: time, tzinfo: object = ...) -> datetime:
    zone = time.tzinfo if tzinfo is ... else tzinfo
    if hasattr(time, "year"):
        raise TypeError("combine() argument 2 must be datetime.time, not datetime.datetime")
    return make_datetime(date.year, date.month, date.day, time.hour, time.minute, time.second, time.microsecond, zone, fold=time.fold)


def fold(x: datetime) -> int:
    return 1 if id(x) in folded else getattr(x, "fold", 0)


def time_of(x: datetime) -> time:
    return x.time().replace(fold=1) if id(x) in folded else x.time()


def timetz(x: datetime) -> time:
    return time(x.hour, x.minute, x.second, x.microsecond, x.tzinfo, fold=1) if id(x) in folded else x.timetz()


def utcoffset(x: datetime) -> timedelta | None:
    return x.timetz().utcoffset()


def tzname(x: datetime) -> str | None:
    return x.timetz().tzname()


def dst(*args: object) -> None:
    return None


def zone_offset(zone: timezone, x: object) -> timedelta:
    return time(tzinfo=zone).utcoffset()


def zone_name(zone: timezone, x: object) -> str:
    return str(zone)


def from_utc(naive: datetime, zone: object) -> datetime:
    if hasattr(zone, "_from_utc"):
        return zone._from_utc(naive)
    return in_zone(naive + zone_offset(zone, None), zone) if zone else naive


def to_utc(x: datetime) -> datetime:
    return in_zone(x, None) - utcoffset(x) if x.tzinfo else x


def astimezone(x: datetime, tz: object = None) -> datetime:
    return from_utc(to_utc(x), timezone(timedelta(), "UTC") if tz is None else tz)


def timestamp(x: datetime) -> float:
    return divide(to_micros(to_utc(x) - EPOCH), 1000000)


def fromtimestamp(timestamp: float, tz: object = None) -> datetime:
    if not isinstance(timestamp, (int, float)):
        raise TypeError(f"'{type(timestamp).__name__}' object cannot be interpreted as an integer")
    if not -62135596800 <= timestamp < 253402300800:
        raise ValueError(f"year {1970 + int(timestamp // 31556952)} is out of range")
    whole = int(timestamp)
    return from_utc(EPOCH + timedelta(0, whole, round((timestamp - whole) * 1e6)), tz)


def date_fromtimestamp(timestamp: float) -> date:
    return fromtimestamp(math.floor(timestamp)).date()


def now(tz: object = None) -> datetime:
    return from_utc(to_utc(datetime.now(UTC)), tz)


def today() -> date:
    return now().date()


def toordinal(x: date) -> int:
    return (date(x.year, x.month, x.day) - date_min).days + 1


def fromordinal(ordinal: int) -> date:
    if not 1 <= ordinal <= 3652059:
        raise ValueError("ordinal must be in 1..3652059")
    return date_min + timedelta(ordinal - 1)


def datetime_fromordinal(ordinal: int) -> datetime:
    return combine(fromordinal(ordinal), time_min)


def isocalendar(x: date) -> tuple:
    year, week, weekday = x.strftime("%G %V %u").split()
    return IsoCalendarDate(int(year), int(week), int(weekday))


def fromisocalendar(year: int, week: int, day: int) -> date:
    if not 1 <= week <= isocalendar(date(year, 12, 28)).week:
        raise ValueError(f"Invalid week: {week}")
    if not 1 <= day <= 7:
        raise ValueError(f"Invalid day: {day} (range is [1, 7])")
    fourth = date(year, 1, 4)
    return fourth + timedelta(week * 7 - 8 + day - fourth.weekday())


def datetime_fromisocalendar(year: int, week: int, day: int) -> datetime:
    return combine(fromisocalendar(year, week, day), time_min)


def timetuple(x: date, is_dst: int = -1) -> tuple:
    clock = (0, 0, 0) if type(x) is date else (x.hour, x.minute, x.second)
    return struct_time(x.year, x.month, x.day, *clock, x.weekday(), int(x.strftime("%j")), is_dst)


def utctimetuple(x: datetime) -> tuple:
    return timetuple(to_utc(x), 0)
