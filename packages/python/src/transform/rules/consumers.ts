// Monty makes a list of a generator expression, a `map` and their kin. These rules say where nothing can tell.
import { CONSUMING_METHODS } from '../../analyze/native-names.ts';
import type { Call, Expression, Module, Node, NodeOf } from '../../syntax/ast.ts';
import { words } from '../../words.ts';
import type { Rewriter } from '../rewriter.ts';
import { isSimpleCallback, mayHaveEffect } from './effects.ts';
import { isSuper } from './missing-methods.ts';

/** They take all items, and call nothing of the script's between two. */
const COLLECTING =
  /^(builtins\.(bytes|dict|frozenset|list|set|sorted|tuple|dict\.fromkeys)|asyncio\.(as_completed|wait)|(collections|heapq\.n|math|statistics).*)$/;

/** They work on each item before they ask for the next. Our versions pull the items, so those can reach the host. */
export const FOLDING = new Map([
  ['builtins.max', 'ordering.largest'],
  ['builtins.min', 'ordering.smallest'],
  ['builtins.sum', 'functions.add_up'],
  ['functools.reduce', 'consuming.reduce'],
]);

export const LAZY_BUILTINS = words('enumerate filter map reversed zip');

/** They put each item into their receiver. */
export const FILLING_METHODS = words('extend subtract update writelines writerows');

/** A list will do, or else the iterator must be lazy, and goes through `wrap` if its consumer needs that. */
type Need = { isList: true } | { isList: false; wrap?(lazy: string): string };
const LIST: Need = { isList: true };
const LAZY: Need = { isList: false };

/** Whether a name is a tool's, and the script has not given it a value of its own. */
function isSurelyTool(node: Expression, c: Rewriter): boolean {
  if (node.type !== 'Name' || !c.isTool(node.id)) return false;
  return c.scopes.bindingsOf(node.id, node).length === 0 && !c.analysis.earlierVariables.has(node.id);
}

/** Whether a collecting function keeps the arguments behind its first as they are. */
export const readsOnlyFirst = ({ func }: Call, c: Rewriter): boolean => !!c.path(func)?.endsWith('.fromkeys');

/** Whether a value is, or is part of, the snippet's result or a tool's input. */
function leavesSandbox(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  if (parent?.type === 'Expr')
    return !c.file && parent.end === (c.scopes.module.node as Module).body.at(-1)?.end;
  if (parent?.type === 'Call') return isSurelyTool(parent.func, c);
  return !!parent && /^(Dict|Keyword|List|Tuple)$/.test(parent.type) && leavesSandbox(parent, c);
}

/** Whether it shows if an iterator among the arguments is read before or after those behind it have run. */
function hasOrderedArguments({ args, keywords }: Call, c: Rewriter): boolean {
  const values = [...args, ...keywords.map(({ value }) => value)];
  const [items, ...later] = values.slice(
    Math.max(
      0,
      values.findIndex((each) => each.type === 'GeneratorExp' || each.type === 'Call'),
    ),
  );
  const running = later.filter(({ type }) => type !== 'Constant' && type !== 'Lambda');
  return (
    !c.file && !!items && running.length > 0 && [items, ...running].some((each) => mayHaveEffect(each, c))
  );
}

/** Whether a call of a collecting function gets lazy iterators, which become lists only as it is called. */
export function isDrainedLate(call: Call, c: Rewriter): boolean {
  const origin = c.origin(call.func);
  if (!origin?.sure || !COLLECTING.test(origin.path)) return false;
  // A function of the script's may have taken the name, and may keep what it is given.
  return c.mayBeRebound(origin) || hasOrderedArguments(call, c);
}

/** The argument that a function of `FOLDING` reads. */
export function foldedItems({ func, args }: Call, c: Rewriter): Expression | undefined {
  const path = c.path(func);
  if (path === 'functools.reduce') return args[1];
  return path === 'builtins.sum' || args.length === 1 ? args[0] : undefined;
}

/** Whether a fold may run a script's code between two items. */
function foldCallsBack({ func, args, keywords }: Call, c: Rewriter): boolean {
  const path = c.path(func);
  if (path === 'builtins.sum') return c.has('method __add__', 'method __radd__');
  const callback =
    path === 'functools.reduce' ? args[0] : keywords.find(({ arg }) => arg !== 'default')?.value;
  return (!!callback && !isSimpleCallback(callback, c)) || c.has('method __lt__', 'method __gt__');
}

/** How a call of one of `CONSUMING_METHODS` is written, if not as it stands. See `consuming-methods.ts`. */
export function consumingHelper(call: Call, c: Rewriter): string | undefined {
  const { func, args, keywords } = call;
  if (c.file || func.type !== 'Attribute' || !CONSUMING_METHODS.has(func.attr)) return undefined;
  const { attr, value } = func;
  if (c.origin(value)?.sure || isSuper(value) || (value.type === 'Attribute' && value.attr === '__dict__'))
    return undefined;
  const [items] = args;
  if (FILLING_METHODS.has(attr) && items && items.type !== 'Starred' && args.length + keywords.length === 1)
    return 'lazy.fill';
  const mayBeOwn = !c.typeOf(value) && c.has(`redefined ${attr}`, `assigned ${attr}`);
  return mayBeOwn || hasOrderedArguments(call, c) ? 'consuming.hand_over' : undefined;
}

function needOfTargets(node: Node, { targets }: NodeOf<'Assign'>, c: Rewriter): Need | undefined {
  const [first, second] = targets;
  if (!first || second || !('elts' in first)) return undefined;
  if (c.file || first.elts.some(({ type }) => type === 'Starred') || !mayHaveEffect(node, c)) return LIST;
  // One item more shows that there are too many.
  return { isList: false, wrap: (lazy) => c.call('consuming.take', lazy, `${first.elts.length + 1}`) };
}

function needOfCall(node: Node, call: Call, c: Rewriter): Need | undefined {
  const { func, args } = call;
  const path = c.path(func) ?? '';
  if (/^builtins\.(enumerate|filter|map)$/.test(path)) {
    const outer = args.length < 3 ? needOf(call, c) : undefined;
    if (!outer?.isList) return outer && LAZY;
    const isInterleaved =
      path === 'builtins.enumerate' ? hasOrderedArguments(call, c) : !c.file && mayHaveEffect(call, c);
    return isInterleaved ? LAZY : LIST;
  }
  if (FOLDING.has(path)) {
    if (foldedItems(call, c) !== node) return undefined;
    return c.file || !(foldCallsBack(call, c) || mayHaveEffect(node, c) || hasOrderedArguments(call, c))
      ? LIST
      : LAZY;
  }
  if (readsOnlyFirst(call, c) && node !== args[0]) return undefined;
  if (COLLECTING.test(path)) return isDrainedLate(call, c) ? LAZY : LIST;
  if (func.type !== 'Attribute' || !CONSUMING_METHODS.has(func.attr)) return undefined;
  return consumingHelper(call, c) ? LAZY : LIST;
}

/** What the consumer of an iterator needs. Undefined if the source shows none that is done with it at once. */
export function needOf(node: Node, c: Rewriter): Need | undefined {
  const parent = c.parent(node);
  if (parent?.type === 'Starred' || leavesSandbox(node, c)) return LIST;
  if (parent?.type === 'Assign') return needOfTargets(node, parent, c);
  const isArgument = parent?.type === 'Call' && parent.args.includes(node as Expression);
  return isArgument ? needOfCall(node, parent, c) : undefined;
}

export const mayBeList = (node: Node, c: Rewriter): boolean => needOf(node, c)?.isList ?? false;

/** What must go around a lazy iterator on its way to its consumer, if anything. */
export function wrapperOf(node: Node, c: Rewriter): ((lazy: string) => string) | undefined {
  const need = needOf(node, c);
  return need?.isList ? undefined : need?.wrap;
}
