// A lazy generator expression puts up to five frames between a function and its call of itself, and Monty allows 1,000 in
// all. So there `sum`, `max`, `min` and `extend` read a comprehension, which takes no frame and hands over each item.
import type { Call, Expression, FunctionDef, Node, NodeOf } from '../../syntax/ast.ts';
import { contains, walk } from '../../syntax/walk.ts';
import type { Rewriter } from '../rewriter.ts';
import { needsHoisting } from './comprehensions.ts';
import { consumingHelper, foldedItems } from './consumers.ts';
import { mayHaveEffect } from './effects.ts';

/** The names of the functions and methods that a node calls. */
function calledNames(node: Node): string[] {
  const names: string[] = [];
  walk(node, (each) => {
    if (each.type !== 'Call') return;
    const isMap = each.func.type === 'Name' && each.func.id === 'map';
    const func = isMap ? each.args[0] : each.func;
    if (func?.type === 'Name') names.push(func.id);
    if (func?.type === 'Attribute') names.push(func.attr);
  });
  return names;
}

/** Whether the names in the source show that a node may call the function that it is in. */
function recurses(node: Node, c: Rewriter): boolean {
  let owner = c.parent(node);
  while (owner && owner.type !== 'FunctionDef') owner = c.parent(owner);
  if (!owner) return false;
  const functions = c.scopes.nodes.filter((each): each is FunctionDef => each.type === 'FunctionDef');
  const reached = new Set(calledNames(node));
  for (const name of reached)
    for (const each of functions)
      if (each.name === name) for (const next of calledNames(each)) reached.add(next);
  return reached.has(owner.name);
}

/** Whether it cannot show when a value is computed, for the order here is another. */
const isPlain = (node: Node, c: Rewriter): boolean =>
  (node.type === 'Keyword' && node.value.type === 'Lambda') ||
  (node.type !== 'Starred' && !mayHaveEffect(node, c));

const fitsComprehension = (node: NodeOf<'GeneratorExp'>): boolean =>
  !needsHoisting(node) &&
  !contains(node, (each) => each.type === 'Await' || (each.type === 'Comprehension' && each.isAsync));

function isSimpleMap(node: Expression, c: Rewriter): boolean {
  if (node.type !== 'Call' || c.builtin(node.func) !== 'map' || node.keywords[0]) return false;
  const origin = c.origin(node.func);
  const isSpread = node.args.some(({ type }) => type === 'Starred');
  return node.args.length === 2 && !isSpread && !!origin && !c.mayBeRebound(origin);
}

/** Code for a pair of functions: one takes each item, and the other gives the result. */
function folder(call: Call, items: Expression, c: Rewriter): string | undefined {
  const { func, args, keywords } = call;
  const others = [...args.slice(1), ...keywords];
  if (!others.every((each) => isPlain(each, c))) return undefined;
  const source = items.type === 'GeneratorExp' && items.generators[0]?.iter;
  const isRead = (each: Node) => each.type === 'Name' || each.type === 'Attribute';
  if (
    source &&
    mayHaveEffect(source, c) &&
    others.some((each) => contains(each, isRead, ({ type }) => type !== 'Lambda'))
  )
    return undefined;
  if (func.type === 'Attribute') {
    const isNative = func.attr === 'extend' && !c.has('redefined extend', 'assigned extend');
    return isNative && isPlain(func.value, c) && consumingHelper(call, c) === 'lazy.fill'
      ? c.call('folds.extending', func.value)
      : undefined;
  }
  const [name, origin] = [c.builtin(func), c.origin(func)];
  if (!/^(max|min|sum)$/.test(name) || foldedItems(call, c) !== items || !origin || c.mayBeRebound(origin))
    return undefined;
  const rest = others.map((each) => c.versions.onOneLine(c.code(each)));
  return name === 'sum'
    ? c.call('folds.summing', ...rest)
    : c.call('folds.choosing', c.use(`builtin.${name}`), c.use(name === 'max' ? 'op.gt' : 'op.lt'), ...rest);
}

export function recursiveFold(call: Call, c: Rewriter): string | undefined {
  const [items] = call.args;
  const name = call.func.type === 'Attribute' ? call.func.attr : c.builtin(call.func);
  if (c.file || !items || !/^(extend|max|min|sum)$/.test(name)) return undefined;
  const fits = items.type === 'GeneratorExp' ? fitsComprehension(items) : isSimpleMap(items, c);
  const start = fits && recurses(items, c) && folder(call, items, c);
  if (!start) return undefined;
  if (items.type === 'Call') return c.call('folds.over_map', ...c.args(items), c.versions.onOneLine(start));
  // Python has no `:=` in the iterable of a comprehension.
  if (items.type !== 'GeneratorExp' || start.includes(':=')) return undefined;
  const pair = c.temp();
  const loop = c.splice(items, (child) =>
    child === items.elt ? `${pair}[0](${c.code(child)})` : c.rewrite(child),
  );
  return `[${pair}[1]((${loop})) for ${pair} in [${c.versions.onOneLine(start)}]][0]`;
}
