import type { Call, Comprehension, Expression, Node, NodeOf } from '../../syntax/ast.ts';
import { contains } from '../../syntax/walk.ts';
import type { Replacement, Rules } from '../../table.ts';
import { callInstead, standIn } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';
import {
  FOLDING,
  foldedItems,
  isDrainedLate,
  LAZY_BUILTINS,
  mayBeList,
  needOf,
  readsOnlyFirst,
  wrapperOf,
} from './consumers.ts';
import { isAsIfWithEffects, isSimpleCallback, mayHaveEffect } from './effects.ts';
import { assignsToLambda, withSharedVariables } from './generator-variables.ts';
import { conditions, isPulled, startedGenerator } from './generators.ts';
import { recursiveFold } from './recursive-folds.ts';
import { hasFalseInstances } from './truth.ts';

type Generator = NodeOf<'GeneratorExp'>;

const isAsync = (node: Generator): boolean => node.generators.some((each) => each.isAsync);

/** The first iterable runs at once, outside the generator. */
function isInFirstIterable(part: Node, { generators }: Generator): boolean {
  const { iter } = generators[0] as Comprehension;
  return iter.start <= part.start && part.end <= iter.end;
}

/** `await` would not work inside the lambda of a lazy version. */
const awaits = (node: Generator): boolean =>
  contains(
    node,
    (each) =>
      (each.type === 'Await' || (each.type === 'Comprehension' && each.isAsync)) &&
      !isInFirstIterable(each, node),
  );

/**
 * `any`, `all` and `next` stop at their first answer. This stays a comprehension, so that `:=` and the host work in
 * it: each loop runs over something that holds its items, and emptying those ends it.
 */
function search(builtin: string, node: Generator, rest: (Expression | string)[], c: Rewriter): string {
  const { elt, generators } = node;
  const holder = mayHaveEffect(node, c) ? 'lazy.Stoppable' : 'lazy.stoppable';
  const copies = generators.map(() => c.temp());
  const stop = `[${copies.map((copy) => `${copy}.clear()`).join(', ')}]`;
  const value = c.code(elt);
  const loops = generators.map(
    (each, index) =>
      `for ${copies[index]} in [${c.call(holder, each.iter)}] for ${c.code(each.target)} in ${copies[index]}${conditions(each, c)}`,
  );
  if (builtin === 'next') return c.call('lazy.first', `[(${value}, ${stop}) ${loops.join(' ')}]`, ...rest);
  const test = hasFalseInstances(c) ? c.call('protocols.truth', value) : value;
  const found = `[${stop} ${loops.join(' ')} if ${builtin === 'all' ? 'not ' : ''}${test}]`;
  return builtin === 'all' ? `(not ${found})` : `(not not ${found})`;
}

function searchCall(
  { func, args: [items] }: Call,
  rest: (Expression | string)[],
  c: Rewriter,
): string | undefined {
  if (items?.type !== 'GeneratorExp' || isAsync(items)) return undefined;
  const builtin = c.builtin(func);
  const found = search(builtin, items, rest, c);
  if (c.versions.mode !== 'general') return found;
  return `(${c.call('runtime.check_unchanged', builtin, c.use(`builtin.${builtin}`), `"${builtin}"`)} or ${found})`;
}

/** What a `StopIteration` from this node would leave, if CPython makes it a `RuntimeError` there. */
function leftByStop(node: Node, c: Rewriter): 'coroutine' | 'generator' | undefined {
  for (let outer = c.file ? undefined : c.parent(node); outer; outer = c.parent(outer)) {
    if (outer.type === 'GeneratorExp' && !isInFirstIterable(node, outer)) return 'generator';
    if (outer.type === 'FunctionDef' && outer.isAsync) return 'coroutine';
    if (['FunctionDef', 'Lambda', 'Try', 'With'].includes(outer.type)) break;
  }
  return undefined;
}

function lazily(node: Generator, index: number, c: Rewriter): string {
  const each = node.generators[index] as Comprehension;
  const isLast = index === node.generators.length - 1;
  const items = c.code(each.iter);
  const write = (keep: string[]): string => {
    const inner = isLast ? c.code(node.elt) : lazily(node, index + 1, c);
    const target = c.code(each.target);
    const tests = [...keep, ...each.ifs.map((test) => c.code(test))];
    // A comprehension is slower, but a lambda cannot unpack its parameter.
    if (each.target.type !== 'Name')
      return `lambda _mcm_item: [${inner} for ${target} in (_mcm_item,)${tests.map((test) => ` if ${test}`).join('')}]`;
    return `lambda ${c.versions.onOneLine(target)}: [${inner}]${tests.length > 0 ? ` if ${tests.join(' and ')} else ()` : ''}`;
  };
  const writeStep = () => withSharedVariables(node, each, c, write);
  // What could have been a list is used up at once.
  const step = isAsIfWithEffects(c) && needOf(node, c) ? writeStep() : c.later(writeStep);
  return c.call(isLast ? 'lazy.generator' : 'lazy.nested', items, step);
}

/** Whether nothing can change an iterable while a loop reads it: it is immutable, or no name holds it. */
function isFixed(node: Expression, c: Rewriter): boolean {
  const type = c.typeOf(node);
  if (type === 'list') return ['Call', 'List', 'ListComp', 'Subscript'].includes(node.type);
  if (node.type === 'Call' && LIVE_VERSIONS.has(c.builtin(node.func)))
    return node.args.every((arg) => isFixed(arg, c));
  return type !== undefined && type !== 'dict' && type !== 'set';
}

/** Versions that read their iterables as a loop goes. They are quicker than the lazy ones, but cannot leave the sandbox. */
const LIVE_VERSIONS = new Map([
  ['enumerate', 'lazy.numbered'],
  ['zip', 'lazy.zipped'],
  ['reversed', 'lazy.reversed'],
]);

/** Whether an iterator is what a loop reads, by itself or through `enumerate` or `zip`. */
function isLoopedOver(call: Node, c: Rewriter): boolean {
  const parent = c.parent(call);
  if (parent?.type === 'Call')
    return ['enumerate', 'zip'].includes(c.builtin(parent.func)) && isLoopedOver(parent, c);
  return (parent?.type === 'For' || parent?.type === 'Comprehension') && parent.iter === call;
}

/** Monty's `map`, `filter`, `zip`, `enumerate` and `reversed` build lists. This says where that would show. */
export const whereLazinessShows = (name: string): Replacement => ({
  use: `lazy.${name}`,
  when(c, call) {
    if (!call) return true;
    const callsBack = name === 'map' || name === 'filter';
    if (callsBack && (c.has('method __call__', 'class values') || hasFalseInstances(c))) return true;
    if (name === 'reversed' && c.has('method __reversed__', 'method __getitem__')) return true;
    return !mayBeList(call, c) && !(isLoopedOver(call, c) && isFixed(call, c));
  },
});

/** Whether the source shows that an argument is written as a lazy iterator, which Monty's own functions cannot pull. */
function isWrittenLazily(node: Expression | undefined, c: Rewriter): boolean {
  const isIterator =
    node?.type === 'GeneratorExp' ||
    (node?.type === 'Call' && (LAZY_BUILTINS.has(c.builtin(node.func)) || !!startedGenerator(node, c)));
  return isIterator && !mayBeList(node, c);
}

function drainingCall(call: Call, c: Rewriter): string {
  // Monty cannot read `dict.fromkeys` as a value, and some of its functions reject even an empty `**kwargs`.
  const passed = call.keywords.length > 0 ? '*_mcm_args, **_mcm_kwargs' : '*_mcm_args';
  const count = readsOnlyFirst(call, c) ? ['1'] : [];
  const draining = c.call(
    'consuming.draining',
    `lambda ${passed}: ${c.code(call.func)}(${passed})`,
    ...count,
  );
  return `${standIn(call.func, draining, c)}(${c.args(call).join(', ')})`;
}

export const lazinessRules: Rules = {
  Call(node, c) {
    const inlined = recursiveFold(node, c);
    if (inlined) return inlined;
    const [first, ...rest] = node.args;
    const builtin = c.builtin(node.func);
    const fold = FOLDING.get(c.path(node.func) ?? '');
    if (fold && isWrittenLazily(foldedItems(node, c), c)) return callInstead(node, fold, c.args(node), c);
    if (isDrainedLate(node, c) && node.args.some((arg) => isWrittenLazily(arg, c)))
      return drainingCall(node, c);
    const wrap = LAZY_BUILTINS.has(builtin) && wrapperOf(node, c);
    if (wrap) return wrap(callInstead(node, `lazy.${builtin}`, c.args(node), c));
    if (builtin === 'zip' && mayBeList(node, c) && isPulled(node, c) && mayHaveEffect(node, c))
      return c.call('generators.drain', callInstead(node, 'lazy.zip', c.args(node), c));
    const live = LIVE_VERSIONS.get(builtin);
    if (live && isLoopedOver(node, c) && !isFixed(node, c) && !isPulled(node, c))
      return callInstead(node, live, c.args(node), c);
    const callsBack = (builtin === 'map' || builtin === 'filter') && rest.length === 1 && !node.keywords[0];
    if (
      first &&
      callsBack &&
      mayBeList(node, c) &&
      (!isSimpleCallback(first, c) || isWrittenLazily(rest[0], c))
    )
      return callInstead(node, `lazy.${builtin}_now`, c.args(node), c);
    const left = builtin === 'next' && !rest[0] && leftByStop(node, c);
    if (first && left && first.type !== 'Starred') {
      const missing = c.use('runtime.MISSING');
      const found = searchCall(node, [missing], c) ?? `${c.code(node.func)}(${c.code(first)}, ${missing})`;
      return c.call('runtime.in_coroutine', found, `"${left}"`);
    }
    const mayReturn = builtin === 'next' && !rest[0] && !c.file && first?.type !== 'GeneratorExp';
    if (mayReturn && first?.type !== 'Starred' && c.has('stop values'))
      return callInstead(node, 'exceptions.next_with_value', c.args(node), c);
    return ['any', 'all', 'next'].includes(builtin) ? searchCall(node, rest, c) : undefined;
  },

  GeneratorExp(node, c) {
    const need = needOf(node, c);
    if (need?.isList) return undefined;
    // It can only be a list, which runs every tool call at once. That is harmless only if all items are taken at once.
    if (awaits(node))
      return need
        ? undefined
        : c.refuse(
            node,
            'A generator expression with `await` or `async for` is not supported here. Use a list comprehension, or an `async def` with `yield`.',
          );
    if (assignsToLambda(node, c))
      return need
        ? undefined
        : c.refuse(node, 'A generator expression cannot assign to a variable of a lambda here. Use `def`.');
    const lazy = lazily(node, 0, c);
    if (need || c.file || isLoopedOver(node, c)) return need?.wrap?.(lazy) ?? lazy;
    return c.call('lazy.exclusive', lazy, 'lambda _mcm_step: lambda: _mcm_step()');
  },
};
