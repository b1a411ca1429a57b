import { NATIVE_EXCEPTIONS } from '../../analyze/native-names.ts';
import type { Call, Expression, Node, NodeOf } from '../../syntax/ast.ts';
import { contains, isYield } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import { clause, type Line } from '../output-lines.ts';
import { decoratorLines, printFunction, printHandler, printTry } from '../print-statement.ts';
import type { Rewriter } from '../rewriter.ts';
import { assign } from './assignment.ts';

const isNativeClass = (node: Expression, c: Rewriter): boolean =>
  node.type === 'Tuple'
    ? node.elts.every((each) => isNativeClass(each, c))
    : NATIVE_EXCEPTIONS.has(c.path(node)?.replace('builtins.', '').replace('IOError', 'OSError') ?? '');

/** Monty's exceptions hold nothing or one string. Anything else is an error that no script can catch. */
const fitsNatively = ({ args }: Call, c: Rewriter): boolean =>
  args.length < 2 && args.every((arg) => c.typeOf(arg) === 'str');

/** A native exception cannot tell that it was never raised. */
function mayShowNoTraceback(node: Call, c: Rewriter): boolean {
  const parent = c.parent(node);
  return (
    !c.file &&
    !node.keywords[0] &&
    !(parent?.type === 'Raise' && parent.exc === node) &&
    c.hasNow('tracebacks')
  );
}

function handler(node: NodeOf<'ExceptHandler'>, c: Rewriter) {
  const printed = printHandler(node, c);
  const native = !node.exception || isNativeClass(node.exception, c);
  const { target } = printed;
  return {
    ...printed,
    head: native ? printed.head : c.call('exceptions.catching', printed.head),
    body: target ? [`${target} = ${c.call('exceptions.caught', target)}`, ...printed.body] : printed.body,
  };
}

/** A carrier has one class, so Monty's own matching misses the other built-in bases of an exception that has several. */
function handledKinds(node: NodeOf<'Name' | 'Tuple'>, c: Rewriter): string | undefined {
  const parent = c.parent(node);
  if (c.file || parent?.type !== 'ExceptHandler' || parent.exception !== node) return undefined;
  if (!isNativeClass(node, c) || c.builtin(node).endsWith('Exception')) return undefined;
  if (!c.has('several bases') || !c.has('exceptions')) return undefined;
  return c.call('exceptions.catching', `(${c.splice(node) ?? c.slice(node.start, node.end)})`);
}

/** `with` in terms of `try`, for Monty has no `async with`, and a generator cannot return to the middle of a `with`. */
function expandWith(node: NodeOf<'With'>, index: number, c: Rewriter): Line[] {
  const item = node.items[index];
  if (!item) return c.block(node.body);
  const [manager, entered, failed, error] = [c.temp(), c.temp(), c.temp(), c.temp()];
  const method = (name: string) =>
    node.isAsync ? `await ${manager}.__a${name}__` : `${manager}.__${name}__`;
  const lines = [
    `${manager} = ${c.code(item.contextExpr)}`,
    `${entered} = ${method('enter')}()`,
    `${failed} = False`,
  ];
  const body = [
    ...(item.optionalVars ? assign(item.optionalVars, entered, c) : []),
    ...expandWith(node, index + 1, c),
  ];
  const onError = [
    `${failed} = True`,
    clause('if', `not ${method('exit')}(*${c.call('exceptions.exit_arguments', error)})`, ['raise']),
  ];
  return [
    ...lines,
    clause('try', '', body),
    clause('except', c.use('builtin.BaseException'), onError, { target: error }),
    clause('finally', '', [clause('if', `not ${failed}`, [`${method('exit')}(None, None, None)`])]),
  ];
}

export const exceptionRules: Rules = {
  Call(node, c) {
    if (node.func.type !== 'Name' || !isNativeClass(node.func, c)) return undefined;
    const fits = fitsNatively(node, c);
    if (fits && !mayShowNoTraceback(node, c)) return undefined;
    c.learn('exceptions');
    return c.call(fits ? 'exceptions.twin_of' : 'exceptions.create', node.func, ...c.args(node));
  },

  Raise({ exc, cause }, c) {
    if (!exc) return undefined;
    // Monty's `gather` copies an error, and only a later snippet may show that its cause is read.
    const mayBeCopied = !c.file && cause && cause.type !== 'Constant' && c.hasNow('concurrent');
    if (cause && (mayBeCopied || c.has('cause'))) {
      c.learn('exceptions');
      return [`raise ${c.call('exceptions.throw_with_cause', exc, cause)}`];
    }
    const native =
      exc.type === 'Call' ? isNativeClass(exc.func, c) && fitsNatively(exc, c) : isNativeClass(exc, c);
    const isCarried = !native && c.has('exceptions');
    if (!cause && !isCarried) return undefined;
    // A later snippet may read the cause.
    const error = cause ? c.call('exceptions.with_cause', exc, cause) : c.code(exc);
    return [`raise ${isCarried ? c.call('exceptions.throw', error) : error}`];
  },

  ClassDef({ bases }, c) {
    if (!c.file && bases.length > 1) c.learn('several bases');
    return undefined;
  },

  Name: handledKinds,
  Tuple: handledKinds,

  Attribute({ value, attr, ctx }, c) {
    if (attr === '__traceback__' && !c.file) c.learn('tracebacks');
    if (attr !== 'value' || ctx !== 'load' || value.type !== 'Name') return undefined;
    const handlers = c.scopes.bindingsOf(value.id, value).map((each) => c.parent(each));
    const isStop = (each: Node | undefined) =>
      each?.type === 'ExceptHandler' &&
      each.start < value.start &&
      value.end <= each.end &&
      !!each.exception &&
      c.builtin(each.exception) === 'StopIteration';
    if (!handlers.some(isStop)) return undefined;
    c.learn('stop values');
    c.learn('exceptions');
    return c.call('exceptions.value_of_stop', value);
  },

  Assert({ test, msg }, c) {
    if (!msg || c.typeOf(msg) === 'str') return undefined;
    c.learn('exceptions');
    const failed = `not ${c.code(test)}`;
    const error = c.call('exceptions.create', c.use('builtin.AssertionError'), msg);
    return [clause('if', failed, [`raise ${c.call('exceptions.throw', error)}`])];
  },

  Try(node, c) {
    if (node.isStar)
      c.refuse(
        node,
        '`except*` is not supported. Use `except`, or `asyncio.gather(..., return_exceptions=True)`.',
      );
    return c.has('exceptions') ? printTry(node, c, (each) => handler(each, c)) : undefined;
  },

  With: (node, c) =>
    node.isAsync || contains(node, isYield, (each) => each.type !== 'FunctionDef')
      ? expandWith(node, 0, c)
      : undefined,

  /**
   * Monty passes `__exit__` the native exception that carries ours, and a class that equals no other, so we convert its
   * arguments.
   */
  FunctionDef(node, c) {
    if (node.name !== '__exit__') return undefined;
    const params = node.params.filter(({ kind }) => kind !== 'keywordOnly' && kind !== 'varKeyword');
    const isRead = (each: Node) =>
      each.type === 'Name' && params.slice(params.length > 1 ? 1 : 0).some(({ name }) => name === each.id);
    if (!contains(node, isRead)) return undefined;
    const given = params.map(({ name, kind }) => (kind === 'varPositional' ? `*${name}` : name));
    return [
      ...decoratorLines(node.decorators, c),
      printFunction(node, c, () => [
        `_mcm_given = ${c.call('exceptions.exit_parameters', ...given)}`,
        ...params.map(
          ({ name, kind }, at) => `${name} = _mcm_given[${at}${kind === 'varPositional' ? ':' : ''}]`,
        ),
        ...c.block(node.body),
      ]),
    ];
  },
};
