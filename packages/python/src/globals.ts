import type { Ref } from './refs.ts';
import { refsOf } from './stdlib/refs-of.ts';

/**
 * Names in scope without an import. A script's own names, and tools, win. They stand apart from the tables because
 * the type check needs them, and the edge build has that without the tables.
 */
export const globals: ReadonlyMap<string, Ref> = new Map(
  Object.entries({
    ...refsOf('count_by dig items names to_json', 'conveniences.'),
    ...refsOf(
      'BytesWarning EncodingWarning ImportWarning PendingDeprecationWarning ResourceWarning SyntaxWarning UnicodeWarning',
      'warning_kinds.',
    ),
    ...refsOf('ascii format', 'formatting.'),
    ...refsOf('classmethod staticmethod', 'classes.'),
    ...refsOf('dir exit', 'functions.'),
    ...refsOf('aiter anext', 'generators.'),
    ...refsOf(
      'BrokenPipeError ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError',
      'errors.',
    ),
    ...refsOf(
      'DeprecationWarning EOFError FloatingPointError FutureWarning GeneratorExit RuntimeWarning StopAsyncIteration UserWarning Warning',
      'errors.',
    ),
    callable: 'runtime.is_callable',
    help: 'attributes.help',
    issubclass: 'classes.is_subclass',
    quit: 'functions.exit',
    vars: 'instance_dicts.vars',
    EnvironmentError: 'builtin.OSError',
    IOError: 'builtin.OSError',
    UnicodeError: 'errors.UnicodeError',
  }),
);
