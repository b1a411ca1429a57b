interface Hint {
  /** Tested against `Type: message`. */
  error: RegExp;
  /** Tested against the line that failed. */
  line?: RegExp;
  hint: string;
}

/** For errors whose text would mislead a model that knows CPython. The first that fits is shown. */
export const hints: Hint[] = [
  {
    error: /^TypeError: 'async for'/,
    line: /as_completed/,
    hint: 'Use a plain `for`, and `await` each item.',
  },
  {
    error: /^TimeoutError:? ?$/,
    hint: 'An asyncio timeout ran out. Catch `TimeoutError`, or allow longer.',
  },
  {
    error: /^TypeError: .*(instances of|for -:) '(datetime\.)?datetime' and '(datetime\.)?datetime'/,
    hint: 'One datetime has a zone and the other has none. Give it one: `naive.replace(tzinfo=timezone.utc)`.',
  },
  {
    error: /^TypeError: tzinfo .*ZoneInfo/,
    hint: 'A `time` cannot hold a `ZoneInfo` here. Write `datetime.combine(day, time(9), tzinfo=zone)`.',
  },
  {
    error: /^TypeError: (must be real number, not int|float\(\) argument .* not 'int')$/,
    hint: 'An int beyond 64 bits does not become a float by itself here. Write `n * 1.0`.',
  },
  {
    error: /^TypeError: unsupported format string passed to/,
    hint: 'Only text, numbers and dates take a format. To pad any value, write `{value!s:>8}`.',
  },
  {
    error: /Max limit for backtracking/,
    hint: 'The text is too long for this pattern. Search it a line at a time.',
  },
  {
    error: /error building NFA/,
    hint: 'A counted repeat is too large. Use `+`, and check the length after.',
  },
  {
    error: /Match' object (has no attribute '(re|pos|endpos|regs)'|is not subscriptable)/,
    hint: 'Use `group()`, `span()` and the pattern itself.',
  },
  {
    error: /^UnicodeDecodeError: 'utf-8'/,
    hint: 'If this is a file, it is not UTF-8. Try `encoding="cp1252"`, or "utf-16" if it starts with byte 0xff.',
  },
  {
    error: /^NotImplementedError: .*(external|OS) function/i,
    hint:
      'The clock, files and a few library functions cannot be reached from `__repr__`, `__eq__`, `__next__` or ' +
      'a stored generator. Compute the values first, in a `for` loop or a list comprehension.',
  },
  { error: /^TypeError: 'list' object is not an iterator/, hint: 'Wrap it in `iter(...)`.' },
  {
    error: /^AttributeError: 'function' .*setting new attributes/,
    hint: 'A function cannot hold attributes here. Use a variable or a dict.',
  },
  {
    error: /^AttributeError: '\w+(Error|Exception)' object has no attribute/,
    hint: 'Built-in exceptions hold only their message here: use `str(error)`.',
  },
  { error: /^NameError: .*'super'/, hint: '`super()` works only as `super().name`, inside a method.' },
  {
    error: /^NotImplementedError: The monty syntax parser/,
    hint: 'This interpreter runs a subset of Python. Write that line in a plainer way.',
  },
  {
    error: /^SyntaxError: function too large/,
    hint: 'Move parts of that block into functions of their own.',
  },
  {
    error: /^/,
    line: /^\s*(except\b|raise\s*$)/,
    hint: 'It was first raised inside the `try` block above that line.',
  },
];
