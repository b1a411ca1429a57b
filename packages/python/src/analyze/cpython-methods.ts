import { words } from '../words.ts';
import { NATIVE_TYPES } from './native-names.ts';

const INT = 'as_integer_ratio bit_count bit_length conjugate from_bytes to_bytes';
const TEXT = `capitalize center count endswith expandtabs find index isalnum isalpha isascii isdigit islower isspace istitle
  isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition
  rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill`;
const LIST = 'append clear copy count extend index insert pop remove reverse';
const DICT = 'clear copy fromkeys get items keys pop popitem setdefault update values';
const FROZENSET = 'copy difference intersection isdisjoint issubset issuperset symmetric_difference union';
const DATE = `ctime fromisocalendar fromisoformat fromordinal fromtimestamp isocalendar isoformat isoweekday replace strftime
  timetuple today toordinal weekday`;
const CLOCK = 'dst tzname utcoffset';

const METHODS = {
  list: `${LIST} sort`,
  dict: DICT,
  str: `${TEXT} casefold encode format format_map isdecimal isidentifier isnumeric isprintable`,
  set: `${FROZENSET} add clear difference_update discard intersection_update pop remove symmetric_difference_update update`,
  frozenset: FROZENSET,
  bytes: `${TEXT} decode fromhex hex`,
  tuple: 'count index',
  range: 'count index',
  int: INT,
  bool: INT,
  float: 'as_integer_ratio conjugate fromhex hex is_integer',
  NoneType: '',
  function: '',
  dict_keys: 'isdisjoint',
  dict_items: 'isdisjoint',
  dict_values: '',
  deque: `${LIST} appendleft extendleft popleft rotate`,
  defaultdict: `${DICT} default_factory`,
  Counter: `${DICT} elements most_common subtract total`,
  date: DATE,
  datetime: `${DATE} ${CLOCK} astimezone combine date now strptime time timestamp timetz utcfromtimestamp utcnow utctimetuple`,
  time: `${CLOCK} fromisoformat isoformat replace strftime`,
  timedelta: 'total_seconds',
  Pattern: 'findall finditer fullmatch match scanner search split sub subn',
  Match: 'end expand group groupdict groups span start',
};

/** By the name of a type that Monty has natively, the commonest first: its methods in CPython 3.11. */
export const CPYTHON_METHODS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries(METHODS).map(([type, names]) => [type, words(names)]),
);

export const BASE_TYPES: ReadonlyMap<string, string> = new Map([
  ['bool', 'int'],
  ['Counter', 'dict'],
  ['datetime', 'date'],
  ['defaultdict', 'dict'],
]);

const CLASS_METHODS = words('from_bytes fromhex fromkeys maketrans');

/** The builtin types through which this method can be called with its receiver first, as in `str.upper(text)`. */
export const typesWithUnbound = (name: string): string[] =>
  [...NATIVE_TYPES].filter((type) => CPYTHON_METHODS.get(type)?.has(name) && !CLASS_METHODS.has(name));
