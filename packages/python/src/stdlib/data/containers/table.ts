import type { Call } from '../../../syntax/ast.ts';
import { type Adapter, type Rules, type Table, whenCalled } from '../../../table.ts';
import type { Rewriter } from '../../../transform/rewriter.ts';
import { hasFalseInstances } from '../../../transform/rules/truth.ts';
import { words } from '../../../words.ts';
import { entriesOf, refusalsOf } from '../../refs-of.ts';
import bisect from './bisect.py?raw';
import collections from './collections.py?raw';
import containerMethods from './container_methods.py?raw';
import copy from './copy.py?raw';
import functools from './functools.py?raw';
import heapq from './heapq.py?raw';
import itertools from './itertools.py?raw';
import { orderedDictRules } from './ordered-dict.ts';
import sortKeys from './sort_keys.py?raw';

const rules: Rules = {
  /** `wraps` gives a wrapper the name of what it wraps. */
  Attribute({ attr, ctx, value }, c) {
    const isType = value.type === 'Call' && c.path(value.func) === 'builtins.type';
    const applies = attr === '__name__' && ctx === 'load' && !isType && !c.file;
    return applies && c.has('import functools', 'import contextlib')
      ? c.call('functools._name_of', value)
      : undefined;
  },
};

/** Monty takes an instance with `keys`, such as a `ChainMap`, for a list of pairs. */
function mayBeMapping(c: Rewriter, call: Call | undefined): boolean {
  return c.has('method keys') && (!call || call.args.some((arg) => !c.typeOf(arg)));
}

/** Monty also raises `TypeError` for a pair of the wrong length, which a script's `except ValueError` would miss. */
const needsOurDict = (c: Rewriter, call: Call | undefined): boolean =>
  mayBeMapping(c, call) || (!c.file && (call?.args.some((arg) => c.typeOf(arg) !== 'dict') ?? true));

const mayCountOddly = (c: Rewriter): boolean => !c.file && c.has('counters');

const CALLING = words('collections.defaultdict functools.partial functools.reduce itertools.starmap');

/** Monty cannot call an instance as a decorator, or from its own functions. */
const callingInstances: Adapter = (node, parent, c) => {
  const isCalled =
    parent.type === 'Call'
      ? parent.args[0] === node && CALLING.has(c.path(parent.func) ?? '')
      : 'decorators' in parent && parent.decorators.includes(node);
  return isCalled && !c.path(node) && c.has('method __call__') ? 'runtime.as_function' : undefined;
};

/** By function: the place of its iterable. Monty's versions read on past the end of a list that has grown. */
const RESUMING = new Map([
  ['itertools.accumulate', 0],
  ['itertools.dropwhile', 1],
  ['itertools.filterfalse', 1],
  ['itertools.takewhile', 1],
]);

const stayingEnded: Adapter = (node, parent, c) => {
  const isRead =
    parent.type === 'Call' && parent.args[RESUMING.get(c.path(parent.func) ?? '') ?? -1] === node;
  return isRead ? 'iterators.staying_ended' : undefined;
};

const SIZED = { __contains__: 'methods.contains', __len__: 'container_methods.length' };
const INDEXED = { ...SIZED, __getitem__: 'protocols.item' };
const SEQUENCE = {
  ...INDEXED,
  __add__: 'container_methods.concatenate',
  __mul__: 'container_methods.repeat',
};
const MUTABLE = { __delitem__: 'protocols.delete_item', __setitem__: 'container_methods.set_item' };

export const containersTable: Table = {
  files: {
    container_methods: { raw: containerMethods },
    bisect,
    collections,
    copy: { raw: copy },
    functools: { raw: functools },
    heapq,
    itertools: { raw: itertools },
    sort_keys: sortKeys,
  },
  modules: {
    bisect: { file: 'bisect' },
    collections: { file: 'collections', native: 'Counter defaultdict deque namedtuple' },
    copy: { file: 'copy' },
    functools: { file: 'functools', native: 'partial reduce' },
    heapq: { file: 'heapq' },
    itertools: {
      file: 'itertools',
      native:
        'accumulate batched chain compress count cycle dropwhile filterfalse islice pairwise repeat starmap takewhile zip_longest',
    },
  },
  members: {
    'builtins.dict': { use: 'collections._make_dict', constructs: true, when: needsOurDict },
    'collections.Counter': whenCalled('collections._make_counter', mayBeMapping),
    'collections.defaultdict': whenCalled('collections._make_defaultdict', (_, { args }) => args.length > 1),
    'collections.OrderedDict.fromkeys': 'collections._from_keys',
    'functools.cached_property': 'attributes.cached_property',
    'functools.cmp_to_key': 'sort_keys.cmp_to_key',
    ...entriesOf(
      'compress dropwhile filterfalse takewhile',
      (name) => ({
        use: `itertools._${name}`,
        when: (c: Rewriter) => hasFalseInstances(c) || c.has('method __call__'),
      }),
      'itertools.',
    ),
    'itertools.count': {
      use: 'itertools._count',
      when: (c, call) => call?.args.length !== 0 && c.has('method __add__'),
    },
    'itertools.chain.from_iterable': 'itertools._from_iterable',
  },
  methods: {
    ...entriesOf('frozenset set', () => SIZED),
    ...entriesOf('bytes tuple', () => SEQUENCE),
    int: { from_bytes: 'container_methods.int_from_bytes' },
    list: { ...SEQUENCE, ...MUTABLE },
    range: {
      ...INDEXED,
      index: { use: 'container_methods.index_in_range', when: (c) => !c.file && c.has('range values') },
    },
    str: { ...SEQUENCE, maketrans: 'container_methods.make_translation' },
    'collections.Counter': {
      elements: 'collections._elements',
      most_common: { use: 'collections._most_common', when: (_, call) => call?.keywords.length !== 0 },
      subtract: { use: 'container_methods.subtract_counts', when: mayCountOddly },
      update: { use: 'container_methods.add_counts', when: mayCountOddly },
    },
    dict: {
      ...MUTABLE,
      __len__: SIZED.__len__,
      copy: { use: 'dict_order.copy_of', when: (c) => !c.file && c.has('ordered dicts') },
      update: {
        use: 'collections._update',
        when: needsOurDict,
        shortcut: ({ args, keywords }) =>
          args.length === 1 && !keywords[0] ? 'collections._update_any' : undefined,
      },
      move_to_end: 'collections._move_to_end',
      popitem: { use: 'collections._pop_item', when: (c) => c.has('import collections') },
    },
    object: { cache_clear: 'functools._cache_clear', cache_info: 'functools._cache_info' },
  },
  attributes: { object: { __wrapped__: 'functools._original' } },
  refusals: {
    ...refusalsOf(
      'collections',
      'UserDict UserList UserString',
      'Write a class that keeps its data in an attribute.',
    ),
    'functools.singledispatch': '`singledispatch` is not available. Branch with `isinstance`.',
  },
  rules: [orderedDictRules, rules],
  adapters: [callingInstances, stayingEnded],
};
