import { NATIVE_TYPES } from '../../analyze/native-names.ts';
import type { Fact } from '../../fact.ts';
import { remembered } from '../../remembered.ts';
import type { Call, Expression, Node } from '../../syntax/ast.ts';
import { type Ref, type Replacement, type Rules, whenCalled } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';
import { isSimpleCallback } from './effects.ts';
import { whereLazinessShows } from './laziness.ts';
import { hasOrdering, mayFloorBadly } from './operators.ts';
import { hasFalseInstances } from './truth.ts';

type Test = (c: Rewriter, call: Call | undefined) => boolean;
const when = (use: Ref, test: Test): Replacement => ({ use, when: test });

const isUnknown = (call: Call | undefined, c: Rewriter): boolean => !call?.args[0] || !c.typeOf(call.args[0]);

/** For a function that a special method can take over. */
const forMethod = (use: Ref, ...names: string[]): Replacement =>
  when(use, (c, call) => c.has(...names.map((name) => `method __${name}__` as Fact)) && isUnknown(call, c));

/** The same for a type, which must stay itself where it is not called. */
const forConversion = (use: Ref, test: Test): Replacement => ({
  use,
  constructs: true,
  when: (c, call) => (!call || (call.args.length === 1 && call.keywords.length === 0)) && test(c, call),
});

/** Monty's `float` rejects `"1_000"`, and bytes. */
function mayBeOddText(call: Call | undefined, c: Rewriter): boolean {
  const text = call?.args[0];
  if (text && c.typeOf(text) === 'bytes') return true;
  if (text?.type === 'Constant') return text.kind === 'str' && text.value.includes('_');
  return !c.file && ((text && c.typeOf(text)) ?? 'str') === 'str';
}

function isNativeType(node: Expression | undefined, c: Rewriter): boolean {
  if (node?.type === 'Tuple') return node.elts.every((each) => isNativeType(each, c));
  const [module, name = ''] = (node && c.path(node)?.split('.')) ?? [];
  return module === 'builtins' ? NATIVE_TYPES.has(name) : module === 'datetime';
}

const areClasses = remembered(
  (bindings: Node[]) => bindings.length > 0 && bindings.every(({ type }) => type === 'ClassDef'),
);

function needsOurIsinstance(c: Rewriter, call: Call | undefined): boolean {
  const kind = call?.args[1];
  // An enum's members can be strings or ints too.
  if (isNativeType(kind, c)) return !c.file && c.has('import enum');
  if (kind?.type !== 'Name' || !areClasses(c.scopes.bindingsOf(kind.id, kind))) return true;
  if (c.isGlobal(kind)) c.versions.assumeNot(`rebound ${kind.id}`);
  return c.has('inheritance');
}

/** `type(error)` is not the class that `ValueError` names. */
function needsOurType(c: Rewriter, call: Call | undefined): boolean {
  const parent = call && c.parent(call);
  if (call?.args.length !== 1 || !isUnknown(call, c) || parent?.type === 'Attribute') return false;
  return parent?.type !== 'Compare' || !parent.comparators.every((other) => isNativeType(other, c));
}

function mayOutlastItsList(c: Rewriter, call: Call | undefined): boolean {
  const user = call && c.parent(call);
  const isReadOnce = user?.type === 'Call' && c.builtin(user.func) === 'next';
  return !c.file && !isReadOnce && ((call?.args[0] && c.typeOf(call.args[0])) ?? 'list') === 'list';
}

function needsOurSum(c: Rewriter, call: Call | undefined): boolean {
  const items = call?.args[0];
  const type = items && 'elt' in items ? c.typeOf(items.elt) : undefined;
  return call?.args.length !== 1 || type === undefined || type === 'bool';
}

/**
 * Our version also computes the keys in a plain loop, where a key function can reach the host and an error keeps its
 * line.
 */
export const ordered = (use: Ref): Replacement =>
  when(use, (c, call) => {
    const key = call?.keywords.find(({ arg }) => arg === 'key');
    if (hasOrdering(c)) return true;
    if (key) return !isSimpleCallback(key.value, c);
    // Monty's `<` knows Counters, but its sorting does not.
    const hasKnownItem = call?.args[1] !== undefined && call.args.some((arg) => c.typeOf(arg));
    return !hasKnownItem && !c.file && c.has('counters');
  });

/** Builtins that Monty has, but that would differ where each test holds. */
export const builtinMembers: Record<string, Replacement> = {
  'builtins.abs': forMethod('protocols.absolute', 'abs'),
  'builtins.all': when('protocols.all_true', hasFalseInstances),
  'builtins.any': when('protocols.any_true', hasFalseInstances),
  'builtins.bool': forConversion(
    'protocols.truth',
    (c, call) => (hasFalseInstances(c) || !!c.file) && isUnknown(call, c),
  ),
  'builtins.divmod': when(
    'protocols.divide',
    (c, call) =>
      c.has('method __divmod__', 'import datetime') ||
      mayFloorBadly(call?.args[0] && c.typeOf(call.args[0]), call?.args[1] && c.typeOf(call.args[1]), c),
  ),
  'builtins.enumerate': whereLazinessShows('enumerate'),
  'builtins.filter': whereLazinessShows('filter'),
  'builtins.float': forConversion(
    'protocols.to_float',
    (c, call) => mayBeOddText(call, c) || (isUnknown(call, c) && c.has('method __float__')),
  ),
  'builtins.getattr': 'cpython_attributes.get_any',
  'builtins.hasattr': 'cpython_attributes.has_any',
  'builtins.int': forConversion(
    'protocols.to_int',
    (c, call) => c.has('method __int__') && isUnknown(call, c),
  ),
  'builtins.isinstance': when('classes.is_instance', needsOurIsinstance),
  'builtins.iter': when('iterators.iterate', mayOutlastItsList),
  'builtins.len': forMethod('protocols.length', 'len'),
  'builtins.map': whereLazinessShows('map'),
  'builtins.max': ordered('ordering.largest'),
  'builtins.min': ordered('ordering.smallest'),
  'builtins.object': whenCalled('functions.new_object'),
  'builtins.print': {
    use: 'streams.print_to',
    judgesSpread: true,
    when: (_, call) => call?.keywords.some(({ arg }) => arg === 'file' || !arg) ?? true,
  },
  'builtins.property': 'attributes.Property',
  'builtins.reversed': whereLazinessShows('reversed'),
  'builtins.round': when(
    'functions.round_exactly',
    (c, call) => call?.args.length !== 1 || call.keywords.length > 0 || !!c.file || c.has('method __round__'),
  ),
  'builtins.setattr': 'attributes.set_by_name',
  'builtins.sorted': ordered('ordering.sort_copy'),
  'builtins.sum': when('functions.add_up', needsOurSum),
  'builtins.type': whenCalled('exceptions.type_of', needsOurType),
  'builtins.zip': whereLazinessShows('zip'),
  'builtins.bytes.fromhex': when('methods.from_hex', (_, call) => !call),
  'builtins.dict.fromkeys': when('methods.from_keys', (c) => !c.file),
  'builtins.int.from_bytes': 'methods.from_bytes',
  'builtins.object.__setattr__': 'attributes.put',
  'builtins.str.maketrans': 'methods.maketrans',
};

export const builtinRules: Rules = {
  Call(node, c) {
    if (node.args.length > 0 || !['dir', 'vars'].includes(c.builtin(node.func))) return undefined;
    return c.refuse(node, 'Variables cannot be listed. To test for one, use `try` and `except NameError`.');
  },
};
