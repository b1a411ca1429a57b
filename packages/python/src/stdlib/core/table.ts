import type { Table } from '../../table.ts';
import { searchedContainer } from '../../transform/rules/operators.ts';
import { entriesOf, refsOf } from '../refs-of.ts';
import abc from './abc.py?raw';
import abstractTypes from './abstract_types.py?raw';
import contextlib from './contextlib.py?raw';
import dataclasses from './dataclasses.py?raw';
import enumeration from './enum.py?raw';
import { enumAdapter, enumRules } from './enum-rules.ts';
import { hintRules } from './hint-rules.ts';
import hints from './hints.py?raw';
import logging from './logging.py?raw';
import membership from './membership.py?raw';
import mixedEnums from './mixed_enums.py?raw';
import namespaces from './namespaces.py?raw';
import operator from './operator.py?raw';
import sys from './sys.py?raw';
import traceback from './traceback.py?raw';
import typing from './typing.py?raw';
import warningKinds from './warning_kinds.py?raw';
import warnings from './warnings.py?raw';

export const coreTable: Table = {
  files: {
    abc,
    abstract_types: { raw: abstractTypes },
    contextlib,
    dataclasses: { raw: dataclasses },
    enum: enumeration,
    hints: { raw: hints },
    logging,
    membership: { raw: membership },
    mixed_enums: { raw: mixedEnums },
    namespaces,
    operator,
    sys,
    traceback: { raw: traceback },
    typing,
    warning_kinds: warningKinds,
    warnings,
  },
  modules: {
    abc: { file: 'abc', unlisted: true },
    'collections.abc': { file: 'abstract_types', unlisted: true },
    contextlib: { file: 'contextlib' },
    dataclasses: { file: 'dataclasses', native: 'FrozenInstanceError' },
    enum: { file: 'enum' },
    logging: { file: 'logging', unlisted: true },
    operator: { file: 'operator' },
    sys: { file: 'sys', native: 'platform version version_info', unlisted: true },
    traceback: { file: 'traceback', unlisted: true },
    types: { file: 'namespaces', unlisted: true },
    typing: {
      file: 'typing',
      native:
        'Annotated Any ClassVar Final Generic Literal Never NoReturn Optional Protocol Self TYPE_CHECKING Type Union',
    },
    warnings: { file: 'warnings', unlisted: true },
  },
  members: {
    'sys.exc_info': 'traceback._exc_info',
    'sys.exit': 'functions.exit',
    'sys.stderr': 'streams.stderr',
    'sys.stdout': 'streams.stdout',
    ...entriesOf('Dict FrozenSet List Set Tuple', (name) => `builtin.${name.toLowerCase()}`, 'typing.'),
    ...refsOf(
      'AsyncGenerator AsyncIterable AsyncIterator Awaitable Callable Collection Coroutine Generator Iterable Iterator Mapping MutableMapping MutableSequence Sequence Sized',
      'abstract_types.',
      'typing.',
    ),
    ...entriesOf(
      'AnyStr Counter DefaultDict Deque Hashable IO LiteralString NotRequired OrderedDict Pattern Required TextIO TypeAlias TypeGuard Unpack',
      () => 'native.typing.Any',
      'typing.',
    ),
  },
  attributes: { object: { __annotations__: 'hints.annotations_of' } },
  rules: [hintRules, enumRules],
  adapters: [enumAdapter, searchedContainer],
};
