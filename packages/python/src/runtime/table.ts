import { NATIVE_EXCEPTIONS } from '../analyze/native-names.ts';
import { refsOf } from '../stdlib/refs-of.ts';
import type { Replacement, Table } from '../table.ts';
import { builtinMembers, ordered } from '../transform/rules/builtins.ts';
import { formatMethod } from '../transform/rules/formatting.ts';
import { mayLoseKey } from '../transform/rules/subscripts.ts';
import attributes from './attributes.py?raw';
import classes from './classes.py?raw';
import consuming from './consuming.py?raw';
import cpythonAttributes from './cpython_attributes.py?raw';
import dictOrder from './dict_order.py?raw';
import errors from './errors.py?raw';
import exceptions from './exceptions.py?raw';
import folds from './folds.py?raw';
import formatting from './formatting.py?raw';
import functions from './functions.py?raw';
import generators from './generators.py?raw';
import instanceDicts from './instance_dicts.py?raw';
import iterators from './iterators.py?raw';
import lazy from './lazy.py?raw';
import methods from './methods.py?raw';
import operators from './operators.py?raw';
import ordering from './ordering.py?raw';
import parts from './parts.py?raw';
import patterns from './patterns.py?raw';
import protocols from './protocols.py?raw';
import runtime from './runtime.py?raw';
import streams from './streams.py?raw';

const RAW = {
  attributes,
  classes,
  cpython_attributes: cpythonAttributes,
  consuming,
  dict_order: dictOrder,
  exceptions,
  folds,
  formatting,
  functions,
  generators,
  iterators,
  instance_dicts: instanceDicts,
  lazy,
  methods,
  operators,
  ordering,
  parts,
  patterns,
  protocols,
  runtime,
  streams,
};

const refusing = (names: string, advice: string) =>
  Object.fromEntries(
    names.split(' ').map((name) => [`builtins.${name}`, `\`${name}\` is not available. ${advice}`]),
  );

/** For a set method that takes any number of arguments in CPython, but exactly one in Monty. */
const variadic = (name: string): Replacement => ({
  use: `methods.${name}`,
  when: (_, call) => call?.args.length !== 1 || call.args[0]?.type === 'Starred',
});
const keepingKey = (use: string): Replacement => ({
  use,
  when: (c, call) => !call || (call.args.length === 1 && mayLoseKey(call.args[0], c)),
});

const setMethods = {
  union: variadic('union'),
  intersection: variadic('intersection'),
  difference: variadic('difference'),
};

const initializers = Object.fromEntries(
  [...NATIVE_EXCEPTIONS].map((name) => [`builtins.${name}.__init__`, 'exceptions.set_arguments']),
);

export const languageTable: Table = {
  files: { errors, ...Object.fromEntries(Object.entries(RAW).map(([name, raw]) => [name, { raw }])) },
  members: { ...builtinMembers, ...initializers },
  methods: {
    str: {
      ...refsOf('casefold center isprintable splitlines translate', 'methods.'),
      format: formatMethod,
      format_map: 'formatting.format_map',
    },
    int: refsOf('as_integer_ratio bit_count bit_length is_integer to_bytes', 'methods.'),
    float: refsOf('as_integer_ratio is_integer', 'methods.'),
    list: { sort: ordered('ordering.sort_in_place') },
    set: {
      ...setMethods,
      remove: keepingKey('exceptions.remove_member'),
      update: variadic('update'),
      ...refsOf('difference_update intersection_update symmetric_difference_update', 'methods.'),
    },
    frozenset: setMethods,
    dict: {
      __getitem__: 'protocols.item',
      __contains__: 'methods.contains',
      pop: keepingKey('exceptions.pop_key'),
    },
  },
  attributes: {
    int: { ...refsOf('denominator imag real', 'methods.'), numerator: 'methods.real' },
    float: refsOf('imag real', 'methods.'),
    range: refsOf('start step stop', 'methods.'),
    object: {
      __cause__: 'exceptions.cause_of',
      __class__: 'exceptions.type_of',
      __dict__: 'instance_dicts.dict_of',
      __doc__: 'attributes.doc_of',
      __mro__: 'classes.mro_of',
      __name__: 'attributes.name_of',
      __traceback__: 'exceptions.traceback_of',
      errno: 'exceptions.errno_of',
      filename: 'exceptions.filename_of',
      strerror: 'exceptions.strerror_of',
    },
  },
  refusals: {
    ...refusing('eval exec compile', 'Write the code itself, or parse data with `json.loads`.'),
    ...refusing('globals locals', 'Keep the values in a dict.'),
    ...refusing('input breakpoint', 'Nobody is at the console.'),
    ...refusing('bytearray memoryview', 'Collect the numbers in a list, and call `bytes` on it.'),
    ...refusing('complex', 'Keep the two parts as floats.'),
    ...refusing('delattr', 'Set the attribute to None.'),
    ...refusing('ExceptionGroup BaseExceptionGroup', 'Use `asyncio.gather(..., return_exceptions=True)`.'),
  },
};
