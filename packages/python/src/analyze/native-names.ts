import { words } from '../words.ts';

export const NATIVE_EXCEPTIONS = words(`ArithmeticError AssertionError AttributeError BaseException Exception
  FileExistsError FileNotFoundError ImportError IndexError IsADirectoryError KeyError KeyboardInterrupt LookupError
  MemoryError ModuleNotFoundError NameError NotADirectoryError NotImplementedError OSError OverflowError PermissionError
  RecursionError RuntimeError StopIteration SyntaxError SystemExit TimeoutError TypeError UnboundLocalError
  UnicodeDecodeError UnicodeEncodeError ValueError ZeroDivisionError`);

export const NATIVE_TYPES = words('bool bytes dict float frozenset int list range set slice str tuple');

/** The builtins that Monty has. */
export const NATIVE_BUILTINS: ReadonlySet<string> = new Set([
  ...NATIVE_EXCEPTIONS,
  ...NATIVE_TYPES,
  ...words(`abs all any bin chr divmod enumerate filter getattr hasattr hash hex id isinstance iter len map max min next
    object oct open ord pow print property repr reversed round setattr sorted sum type zip`),
]);

/** Methods of native types that scripts pass as values. Monty can call them, but not read them. */
export const NATIVE_METHODS =
  words(`add append appendleft capitalize clear copy count decode difference discard encode
  endswith extend find findall format fullmatch get group index insert intersection isalnum isalpha isdecimal isdigit
  isdisjoint islower isnumeric isoformat isspace issubset issuperset isupper items join keys lower lstrip match pop popleft
  remove replace rstrip search setdefault sort split splitlines startswith strftime strip sub title total_seconds union
  update upper values weekday write zfill casefold center expandtabs istitle ljust most_common partition popitem read
  removeprefix removesuffix reverse rfind rjust rpartition rsplit swapcase groupdict groups _asdict _make _replace`);

/** Methods of native types, and of the prelude's, that are done with their arguments once they return. */
export const CONSUMING_METHODS = words(
  'difference extend intersection join sort subtract union update writelines writerows',
);

/** The methods that change a dict. */
export const DICT_CHANGERS = words('clear pop popitem setdefault update');
