import { remembered } from '../../remembered.ts';
import type { Comprehension, Expression, FunctionDef, Node, NodeOf } from '../../syntax/ast.ts';
import { contains, isYield } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import { clause, type Line } from '../output-lines.ts';
import { decoratorLines, elseClause, printFunction } from '../print-statement.ts';
import { type Rewriter, tempName } from '../rewriter.ts';
import { assign } from './assignment.ts';
import { needOf } from './consumers.ts';
import { AT, resumable, SENT, THROWN } from './resumable.ts';

const SELF = '_mcm_generator';
const RUNNING = `${SELF}._mcm_running`;

const yields = (node: Node): boolean =>
  contains(node, isYield, (each) => each.type !== 'FunctionDef' && each.type !== 'Lambda');

const hasYield = remembered((node: FunctionDef) => node.body.some(yields));
const isGenerator = (node: Node | undefined): node is FunctionDef =>
  node?.type === 'FunctionDef' && hasYield(node);

/** The function's variables live in an outer function, and its body in an inner one that takes a step. */
function generatorBody(node: FunctionDef, c: Rewriter): Line[] {
  const firstTemp = c.temps;
  const loopStates: string[] = [];
  const names = {
    temp() {
      const name = `_mcm_state_${loopStates.length}`;
      loopStates.push(name);
      return name;
    },
    iter: c.use('builtin.iter'),
    next: c.use('builtin.next'),
    done: c.use('runtime.MISSING'),
  };
  const steps = resumable(c.block(node.body), names);
  // A generator that raised is finished, and one that reads itself is running. Only `finally` can tell them apart.
  const body = c.file
    ? steps
    : [`${RUNNING} = True`, clause('try', '', steps), clause('finally', '', [`${RUNNING} = False`])];
  const temps = Array.from({ length: c.mostTemps - firstTemp }, (_, index) => tempName(firstTemp + index));
  const own = [...c.scopes.scopeOf(node.body[0] ?? node).bindings.keys(), ...temps, ...loopStates];
  const unset = own.filter((name) => !node.params.some((param) => param.name === name));
  return [
    `${AT} = 0`,
    clause(
      'if',
      'False',
      unset.map((name) => `${name} = None`),
    ),
    clause(node.isAsync ? 'async def' : 'def', `${stepName(node)}(${SENT}, ${THROWN})`, [
      `nonlocal ${[AT, ...own].join(', ')}`,
      ...body,
    ]),
    `${SELF} = ${c.call(node.isAsync ? 'generators.AsyncGenerator' : 'generators.generator_iterator', stepName(node))}`,
    `return ${SELF}`,
  ];
}

/** Tracebacks show this name, less the prefix. */
const stepName = (node: FunctionDef): string => `_mcm_in_${node.name}`;

function suspend(node: NodeOf<'Yield' | 'YieldFrom'>, target: Expression | undefined, c: Rewriter): Line[] {
  for (
    let inner: Node = node, outer = c.parent(node);
    outer?.type !== 'FunctionDef';
    inner = outer, outer = c.parent(outer)
  ) {
    if (!outer || outer.type === 'ClassDef') return c.refuse(node, '`yield` is outside a function.');
    if (outer.type === 'Try' && inner.start >= (outer.finalbody[0]?.start ?? outer.end)) {
      c.refuse(node, '`yield` is not supported inside `finally`. Move it after the `try` statement.');
    }
  }
  const result = c.temp();
  const store = target ? assign(target, result, c) : [];
  if (node.type === 'Yield')
    return [
      { keyword: 'yield', value: node.value ? c.code(node.value) : 'None', target: target && result },
      ...store,
    ];
  const [inner, error] = [c.temp(), c.temp()];
  const pass = [
    clause('try', '', [{ keyword: 'yield', value: `${inner}.value`, target: `${inner}.sent` }]),
    clause('except', c.use('builtin.BaseException'), [`${inner}.thrown = ${error}`], { target: error }),
  ];
  return [
    `${inner} = ${c.call('generators.Delegate', node.value)}`,
    clause('while', `${inner}.advance()`, pass),
    `${result} = ${inner}.value`,
    ...store,
  ];
}

/** The generator of this snippet that an expression calls. */
export function startedGenerator(node: Expression, c: Rewriter): FunctionDef | undefined {
  if (node.type !== 'Call' || node.func.type !== 'Name') return undefined;
  const [only, other] = c.scopes.bindingsOf(node.func.id, node.func);
  return !other && isGenerator(only) && !only.isAsync && !only.decorators[0] ? only : undefined;
}

/**
 * Whether the source shows that making an iterator's items runs a script's code, which may need the clock or a file.
 * Monty cannot reach the host from a `__next__` that it calls itself, so a loop pulls such items with plain calls.
 */
export function isPulled(node: Expression, c: Rewriter): boolean {
  if (startedGenerator(node, c)) return true;
  if (c.file) return false;
  if (node.type !== 'Call') return node.type === 'GeneratorExp';
  const builtin = c.builtin(node.func);
  if (builtin === 'map' || builtin === 'filter') return true;
  return (builtin === 'enumerate' || builtin === 'zip') && node.args.some((arg) => isPulled(arg, c));
}

export const conditions = ({ ifs }: Comprehension, c: Rewriter): string =>
  ifs.map((each) => ` if ${c.code(each)}`).join('');

function pullingClause(node: Comprehension, c: Rewriter): string {
  const [items, item] = [c.temp(), c.temp()];
  const isFound = `${item} is not ${c.use('runtime.MISSING')}`;
  // Each item adds a turn to the list that drives the loop.
  const pull = node.isAsync
    ? `for ${items} in [${c.call('generators.AsyncItems', node.iter)}] for _mcm_tick in ${items} for ${item} in [await ${items}._advance()] if ${isFound}`
    : `for ${items} in [[${c.call('iterators.puller', node.iter)}]] for _mcm_pull in ${items} for ${item} in [_mcm_pull()] if ${isFound} and not ${items}.append(_mcm_pull)`;
  return `${pull} for ${c.code(node.target)} in [${item}]${conditions(node, c)}`;
}

function loop(node: NodeOf<'For'>, c: Rewriter): Line[] | undefined {
  const generator = startedGenerator(node.iter, c);
  if (!node.isAsync && !isPulled(node.iter, c)) return undefined;
  const [items, item] = [c.temp(), c.temp()];
  const [maker, next] = node.isAsync
    ? ['generators.AsyncItems', `await ${items}._advance()`]
    : generator
      ? ['generators.stepping', `${items}._advance()`]
      : ['iterators.puller', `${items}()`];
  const start = c.call(maker, node.iter);
  const head = `(${item} := ${next}) is not ${c.use('runtime.MISSING')}`;
  const lines = [
    clause('while', head, [...assign(node.target, item, c), ...c.block(node.body)]),
    ...elseClause(node.orelse, c),
  ];
  // CPython closes a generator as soon as its loop is left, which shows if it has cleaning up to do.
  const cleansUp = (each: Node) => each.type === 'With' || (each.type === 'Try' && each.finalbody.length > 0);
  const closes = generator !== undefined && contains(generator, cleansUp);
  return [
    `${items} = ${start}`,
    ...(closes ? [clause('try', '', lines), clause('finally', '', [`${items}.close()`])] : lines),
  ];
}

const refuseInside = (node: Node, c: Rewriter): never =>
  c.refuse(
    node,
    '`yield` is supported only as a statement, or as `name = yield value`. Give it a line of its own.',
  );

export const generatorRules: Rules = {
  FunctionDef(node, c) {
    if (!isGenerator(node)) return undefined;
    return [
      ...decoratorLines(node.decorators, c),
      { ...printFunction(node, c, () => generatorBody(node, c)), keyword: 'def' },
    ];
  },
  Expr: ({ value }, c) => (isYield(value) ? suspend(value, undefined, c) : undefined),
  Assign: ({ targets, value }, c) =>
    isYield(value) && targets.length === 1 ? suspend(value, targets[0], c) : undefined,
  /** A step gives one value for a `yield`, and two for a `return`. */
  Return: (node, c) =>
    node.value && isGenerator(c.scopes.scopeOf(node).node)
      ? [`return (${c.code(node.value)}, None)`]
      : undefined,
  Yield: refuseInside,
  YieldFrom: refuseInside,
  For: loop,

  Call(node, c) {
    const need = startedGenerator(node, c) && needOf(node, c);
    const wrap = need?.isList ? (call: string) => c.call('generators.drain', call) : need?.wrap;
    return wrap?.(c.splice(node) ?? c.slice(node.start, node.end));
  },

  Comprehension: (node, c) => (node.isAsync || isPulled(node.iter, c) ? pullingClause(node, c) : undefined),
};
