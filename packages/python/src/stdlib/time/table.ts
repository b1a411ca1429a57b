import { type Replacement, type Table, whenCalled } from '../../table.ts';
import { refsOf } from '../refs-of.ts';
import calendar from './calendar.py?raw';
import clock from './clock.py?raw';
import dateParsing from './date_parsing.py?raw';
import dateText from './date_text.py?raw';
import dates from './dates.py?raw';
import { CLOCK_READERS, clockIsOff, timeRules } from './time-rules.ts';
import zoneRules from './zone_rules.py?raw';
import zoned from './zoned.py?raw';
import zoneinfo from './zoneinfo.py?raw';

/** A call whose first argument is a string is `str.replace`, which must stay fast. */
const replace: Replacement = {
  use: 'dates.replace',
  when: (c, call) => !call?.args[0] || c.typeOf(call.args[0]) !== 'str',
};

export const timeTable: Table = {
  files: {
    calendar,
    clock: { raw: clock },
    date_parsing: { raw: dateParsing },
    date_text: { raw: dateText },
    dates: { raw: dates },
    zone_rules: { raw: zoneRules },
    zoned,
    zoneinfo,
  },
  modules: {
    calendar: { file: 'calendar' },
    datetime: { native: 'date datetime time timedelta timezone' },
    time: { file: 'clock' },
    zoneinfo: { file: 'zoneinfo' },
  },
  members: {
    ...refsOf('UTC MINYEAR MAXYEAR', 'dates.', 'datetime.'),
    ...refsOf('today fromordinal fromisocalendar', 'dates.', 'datetime.date.'),
    ...refsOf('fromtimestamp min max resolution', 'dates.date_', 'datetime.date.'),
    ...refsOf('now combine fromtimestamp resolution', 'dates.', 'datetime.datetime.'),
    ...refsOf('fromordinal fromisocalendar min max', 'dates.datetime_', 'datetime.datetime.'),
    ...refsOf('fromisoformat strptime', 'date_parsing.', 'datetime.datetime.'),
    ...refsOf('min max', 'dates.time_', 'datetime.time.'),
    ...refsOf('min max', 'dates.timedelta_', 'datetime.timedelta.'),
    'datetime.date.fromisoformat': 'date_parsing.date_fromisoformat',
    'datetime.date.isoformat': 'date_text.date_isoformat',
    'datetime.datetime.today': 'dates.now',
    'datetime.datetime.utcfromtimestamp': 'dates.fromtimestamp',
    'datetime.datetime.utcnow': 'dates.now',
    'datetime.time.fromisoformat': 'date_parsing.time_fromisoformat',
    'datetime.time.resolution': 'dates.resolution',
    'datetime.timedelta.resolution': 'dates.resolution',
    'datetime.datetime': whenCalled(
      'dates.make_datetime',
      (_, { args, keywords }) =>
        args.length > 7 || keywords.some(({ arg }) => arg === 'tzinfo' || arg === 'fold'),
    ),
    'datetime.timedelta': whenCalled(
      'dates.make_timedelta',
      (c, { args, keywords }) =>
        args.length > 3 ||
        [...args, ...keywords.map(({ value }) => value)].some((arg) => c.typeOf(arg) !== 'int'),
    ),
    'datetime.tzinfo': 'zoned.tzinfo',
  },
  methods: {
    'datetime.datetime': {
      ...refsOf('astimezone dst timestamp timetz tzname utcoffset utctimetuple', 'dates.'),
      time: 'dates.time_of',
      isoformat: {
        use: 'date_text.isoformat',
        when: (_, call) => !call || call.args.length + call.keywords.length > 0,
      },
    },
    'datetime.date': {
      ...refsOf('isocalendar timetuple toordinal', 'dates.'),
      ...refsOf('ctime strftime', 'date_text.'),
      replace,
    },
    'datetime.time': { strftime: 'date_text.strftime' },
    'datetime.timezone': { dst: 'dates.dst', tzname: 'dates.zone_name', utcoffset: 'dates.zone_offset' },
  },
  attributes: { 'datetime.datetime': { fold: 'dates.fold' } },
  operators: [
    { module: 'datetime', operators: ['*', '/', '%'], use: 'dates.operate' },
    { module: 'datetime', operators: ['//'], use: 'dates.operate', first: true },
    { module: 'datetime', operators: ['+', '-'], use: 'dates.overflow' },
  ],
  refusals: {
    ...Object.fromEntries(CLOCK_READERS.map((path) => [path, clockIsOff])),
    dateutil:
      '`dateutil` is not available. Parse with `datetime.fromisoformat` or `strptime`, take zones from `zoneinfo`, and add months with `divmod(month - 1 + n, 12)` and `calendar.monthrange`.',
    pytz: '`pytz` is not available. Use `zoneinfo.ZoneInfo(name)`, and `naive.replace(tzinfo=zone)` for `localize`.',
    'zoneinfo.available_timezones':
      'There is no list of zones. Call `ZoneInfo(name)`, and catch `ZoneInfoNotFoundError`.',
  },
  rules: [timeRules],
};
