import { describe, it } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { type Cases, expectSameCases } from './seeded-cases.ts';

const setup = `
from datetime import date, datetime, time, timedelta, timezone, tzinfo, UTC, MINYEAR
def offset():
    return timezone(timedelta(minutes=rng.randrange(-48, 56) * 15), *rng.choice([[], ["XYZ"]]))
def moment():
    return datetime(rng.randint(1900, 2100), 1, 1) + timedelta(rng.choice([0, 2, 363, rng.randrange(365)]), rng.randrange(86400), rng.choice([0, 5000, rng.randrange(10**6)]))
def damage(text):
    at = rng.randrange(len(text))
    typo = rng.choice("0139") if text[at].isdigit() else text[at]
    return rng.choice([text, text, text[:at], text[:at] + typo + text[at + 1:], text + " "])
`;

const CASES: Record<string, Cases> = {
  'datetime methods': {
    setup,
    rounds: 80,
    draw: `n = moment()
      z = offset()
      a = moment().replace(tzinfo=offset())
      d = n.date()
      stamp = rng.choice([rng.uniform(-2e9, 4e9), rng.randrange(2**31), rng.randrange(99) + 0.0000005, 1.7e12])`,
    expressions: `a.astimezone(z), a.astimezone(UTC), n.astimezone(tz=z), a.astimezone()
      a.timestamp(), n.timestamp(), a.utcoffset(), n.utcoffset(), a.tzname(), n.tzname(), a.dst(), a.fold
      datetime.fromtimestamp(stamp), datetime.fromtimestamp(stamp, tz=z), datetime.utcfromtimestamp(stamp), date.fromtimestamp(stamp)
      tuple(d.isocalendar()), a.isocalendar().week, n.isocalendar()[0], date.fromisocalendar(*d.isocalendar())
      datetime.fromisocalendar(d.year, 53, 1)
      a.toordinal(), date.fromordinal(d.toordinal()), datetime.fromordinal(d.day)
      tuple(n.timetuple()), tuple(d.timetuple()), tuple(a.utctimetuple()), d.timetuple().tm_yday, a.ctime(), d.ctime()
      a.isoformat(), a.isoformat(" "), n.isoformat(timespec="milliseconds"), a.isoformat(sep="_", timespec="minutes")
      a.replace(tzinfo=None), a.replace(hour=0, tzinfo=z), n.replace(tzinfo=timezone(timedelta(hours=1))), d.replace(2000)
      d.replace(day=31), a.replace(month=2)
      datetime.combine(d, a.timetz()), datetime.combine(a, time.max, z), datetime.combine(d, datetime.min.time(), tzinfo=UTC)
      z.utcoffset(None), z.tzname(None), z.dst(None), isinstance(z, tzinfo), a - n.astimezone(z)
      !a - n
      sorted([a, a.astimezone(z) - timedelta(hours=1)], key=datetime.timestamp), list(map(date.isoformat, [d]))`,
  },
  limits: {
    setup,
    expressions: `date.min, date.max, date.resolution, datetime.min, datetime.max, time.min, time.max, MINYEAR
      timedelta.min, timedelta.max, timedelta.resolution, datetime.min.replace(tzinfo=UTC), datetime.max.date()
      !date.fromordinal(0)
      !datetime.fromtimestamp("1")
      !timedelta(days="1")
      !timedelta(days=None)
      !timedelta(days=1e10)
      !timedelta(1) / timedelta(0)
      !timedelta(1) * timedelta(1)
      !datetime.fromisoformat(None)
      !datetime.strptime(None, "%Y")
      !datetime.strptime("2024", "%Q")
      !datetime.strptime("Feb 29", "%b %d")
      !date.fromisoformat("2024-03-01T10:00")
      !datetime.fromisoformat("1709251200")
      datetime.fromisoformat("2024-03-01T10:30:00.123456789Z"), datetime.fromisoformat("2024-W09-5T10+02")
      list(map(date.fromisoformat, ["2024-03-01", "20240301", "2024W095", "2024-W09"])), time.fromisoformat("T1030Z")`,
  },
  timedelta: {
    setup,
    rounds: 150,
    draw: `x = rng.choice([rng.uniform(-99, 99), rng.randrange(-9, 9) / 2, rng.randrange(-9, 9), rng.random() / 1e5])
      a = timedelta(rng.choice([0, -3, 40000]), rng.randrange(86400), rng.choice([0, rng.randrange(10**6)]))
      b = timedelta(minutes=rng.uniform(-900, 900))`,
    expressions: `timedelta(x), timedelta(weeks=x, hours=x), timedelta(microseconds=x), timedelta(1, x, 1, x, 2, x, 3), timedelta(seconds=x)
      a * x, x * b, a / b, a // b, a % b, divmod(a, b), a.total_seconds(), timedelta.max / b, str(b), abs(b)
      a / x
      a // abs(x)
      sum([a, b], timedelta()) / 2, date(2024, 3, 1) - b, date(2024, 3, 1) + b`,
  },
  strftime: {
    setup,
    rounds: 60,
    draw: `n = moment()
      x = rng.choice([n, n.date(), n.time(), n.replace(tzinfo=offset())])`,
    expressions: `[x.strftime("%" + letter) for letter in "aAbBcCdDeFfgGhHIjklmMnpPrRStTuUVwWxXyYzZ%Qv+"]
      x.strftime("%-d/%-m %-I%p %_H %^b %-j 100%% %%f %Ey é %"), n.strftime("%s"), x.strftime("")
      f"{x:%Y-%m-%d %H:%M:%S.%f%z %Z}|{x}|{x:{'%f'}}|{0.25:.1%}|{x=:%H}", format(x, "%f"), "{:%d %b}".format(x)`,
  },
  'a date in any kind of template': {
    setup,
    rounds: 30,
    draw: `n = moment().replace(day=2, year=rng.choice([1, 45, 999, 1000, 2024]))
      x = rng.choice([n, n.date(), n.time(), n.replace(tzinfo=offset())])
      spec = rng.choice(["%f", "%z|%Z", "%Y %G %C", "%F %^c %_Y", ">9"])`,
    expressions: `x.strftime(spec), n.ctime(), f"{x:%Y}", f"{x:{spec} {spec}}", list(map(format, [x], [spec]))
      "{:%Y %f%z%Z}".format(x), "{0:{1}}".format(x, spec), ("{:" + spec + "}").format(x), str.format("{:%f}", x)
      "{x:%f}".format_map({"x": x}), "{:.1%}".format(0.5)`,
  },
  'a fold outlives its zone': {
    setup: `${setup}
from zoneinfo import ZoneInfo
oslo = ZoneInfo("Europe/Oslo")`,
    rounds: 8,
    draw: `fold = rng.randrange(2)
      zone = rng.choice([None, UTC])`,
    expressions: `(x := datetime(2024, 10, 27, 2, fold=fold, tzinfo=oslo).replace(tzinfo=zone)).fold, x.time().fold, x.timetz().fold
      str(x.replace(minute=1).replace(tzinfo=oslo)), str(datetime.combine(x, x.time(), oslo)), oslo.utcoffset(x)
      datetime(2024, 1, 1, fold=fold).fold, datetime.combine(x, x.time()).fold, x.replace(fold=0).fold
      (x + timedelta()).fold, x.astimezone(oslo).fold, x.astimezone().fold, x == x.replace(fold=1)
      !datetime(2024, 1, 1, fold=2)`,
  },
  'zones whose names in Intl mislead': {
    setup: `${setup}
from zoneinfo import ZoneInfo
KEYS = "Africa/Casablanca Africa/Windhoek Antarctica/Troll Asia/Barnaul Asia/Bishkek Asia/Oral Asia/Tomsk Europe/Dublin Europe/Jersey Europe/Kirov Europe/Volgograd".split()`,
    rounds: 150,
    draw: 'x = datetime(rng.randint(2001, 2023), rng.randint(1, 12), 15, tzinfo=ZoneInfo(rng.choice(KEYS)))',
    expressions: 'x.tzname(), x.dst(), x.timetuple().tm_isdst',
  },
  parsing: {
    setup: `${setup}
FORMATS = ["%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H", "%Y-%m", "%d/%m/%y %I:%M %p", "%a, %d %b %Y %H:%M:%S %z", "%B %d, %Y", "%Y%m%d%H%M%S",
  "%H:%M:%S.%f", "%Y %j", "%G-W%V-%u", "%Y %U %w", "%Y-%W %A", "%Y-%W", "%c", "%x %X", "[%d/%b/%Y:%H:%M:%S GMT] %%", "%m%d", "%I"]`,
    rounds: 600,
    draw: `a = moment().replace(tzinfo=offset())
      form = rng.choice(FORMATS)
      text = damage(rng.choice([str, str.upper, lambda s: s.replace("0", "", 1)])(a.strftime(form))).replace("W53", "W52")
      iso = damage(rng.choice([a.isoformat(), a.strftime("%Y-%m-%d %H:%M:%SZ"), a.strftime("%Y-%m-%dT%H:%M%z"), a.date().isoformat()]))`,
    expressions: `datetime.strptime(text, form)
      datetime.fromisoformat(iso)
      date.fromisoformat(iso)`,
  },
  zoneinfo: {
    setup: `${setup}
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError
KEYS = "America/New_York America/Los_Angeles America/Sao_Paulo America/St_Johns Europe/London Europe/Berlin Europe/Moscow Asia/Kolkata Asia/Tokyo Asia/Kathmandu Asia/Singapore Australia/Sydney Australia/Lord_Howe Pacific/Auckland Africa/Lagos UTC Etc/GMT+5".split()
def near_change(zone):
    """Within two hours of a change of offset, if the year has one."""
    low = datetime(rng.choice([2001, 2012, 2018, 2024, 2024, 2038, 2090]), rng.choice([1, 7]), 1, tzinfo=UTC)
    first = low.astimezone(zone).utcoffset()
    for power in range(12, -1, -1):
        later = low + timedelta(minutes=30 * 2**power)
        if later.astimezone(zone).utcoffset() == first:
            low = later
    return low + timedelta(minutes=rng.randrange(-4, 6) * 30)`,
    rounds: 200,
    draw: `zone, other = ZoneInfo(rng.choice(KEYS)), ZoneInfo(rng.choice(KEYS))
      u = near_change(zone)
      x = u.astimezone(zone)
      y = (x + timedelta(minutes=rng.choice([-60, -30, 0, 30, 60, 1440]))).replace(fold=rng.randrange(2))`,
    expressions: `str(x), y.isoformat(), y.utcoffset(), y.dst(), y.tzname(), y.timestamp(), y.strftime("%c %Z %z"), f"{y:%H:%M %Z} {y}"
      y - x, y - u, u - y, y - y.astimezone(other), y - timedelta(days=1), timedelta(hours=1) + y
      x < y, x <= y, x > y, x >= y, x == y, x != y, u < y, y <= u, u == x, y == y.astimezone(other), len({x, y, u})
      y.astimezone(other), y.astimezone(UTC), y.astimezone(zone), datetime.fromtimestamp(u.timestamp(), zone)
      y.replace(hour=0), y.replace(tzinfo=other), x.replace(tzinfo=None, fold=0), u.replace(tzinfo=zone), y.date(), y.time(), y.weekday()
      datetime(x.year, x.month, x.day, 2, 30, tzinfo=zone).isoformat(), datetime.combine(x.date(), y.time(), tzinfo=zone)
      sorted([y, x, u]), max(x, u), min([u, y], key=lambda each: each.astimezone(ZoneInfo("Asia/Dubai")).hour)
      isinstance(y, datetime), isinstance(y, (str, date)), isinstance(zone, tzinfo), type(y).__name__, type(y) is datetime, zone is ZoneInfo(zone.key), y.tzinfo.key, str(zone)
      zone.utcoffset(u.replace(tzinfo=None)), zone.tzname(y), zone.utcoffset(None), tuple(y.timetuple()), tuple(y.isocalendar())
      !y < u.replace(tzinfo=None)`,
  },
  'zone keys': {
    setup: 'from zoneinfo import ZoneInfo',
    expressions: `[ZoneInfo(key) for key in ("Asia/Kolkata", "Asia/Calcutta", "EST5EDT", "GMT", "America/Argentina/Salta")]
      !ZoneInfo("Mars/Base")
      !ZoneInfo("IST")
      !ZoneInfo("PST")
      !ZoneInfo("+02:00")
      !ZoneInfo("")
      !ZoneInfo(None)`,
  },
  calendar: {
    setup: 'import calendar',
    rounds: 60,
    draw: `year, month, first = rng.choice([1900, 2000, rng.randint(1600, 2400)]), rng.randint(1, 12), rng.randrange(7)
      weeks = calendar.Calendar(first).monthdatescalendar(year, month)`,
    expressions: `[int(n) for n in calendar.monthrange(year, month)], calendar.isleap(year), calendar.leapdays(year, 2024)
      calendar.setfirstweekday(first), calendar.monthcalendar(year, month), calendar.month(year, month)
      calendar.month_name[month], calendar.day_abbr[first], list(calendar.month_abbr), list(calendar.day_name), int(calendar.FRIDAY)
      list(calendar.Calendar(firstweekday=first).itermonthdays2(year, month)), int(calendar.weekday(year, month, 28))
      calendar.timegm((year, month, 31, 1, 2, 3))`,
  },
  time: {
    setup: 'import time',
    rounds: 60,
    draw: 'stamp = rng.uniform(-1e9, 4e9)',
    expressions: `tuple(time.gmtime(stamp)), time.localtime(stamp).tm_yday, time.ctime(stamp), time.mktime(time.localtime(stamp))
      time.strftime("%F %T %z %Z", time.gmtime(stamp)), time.strftime("%Z", time.localtime(stamp)), time.asctime(time.gmtime(stamp))
      tuple(time.strptime(time.ctime(stamp))), time.mktime((2024, 14, 35, 0, 0, 0, 0, 0, -1)), time.timezone, time.sleep(0)
      !time.sleep(-1)`,
  },
};

describe.skipIf(lacksPython311())('dates and times, against CPython', () => {
  it.each(Object.entries(CASES))('%s', (_, cases) => expectSameCases(cases), 60_000);
});
