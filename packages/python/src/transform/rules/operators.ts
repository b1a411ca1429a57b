import type { StaticType } from '../../analyze/infer-type.ts';
import { fileOf, type Ref } from '../../refs.ts';
import type { CompareOperator, Expression, Node, NodeOf } from '../../syntax/ast.ts';
import { OPERATOR_NAMES } from '../../syntax/operator-names.ts';
import type { Adapter, Operator, Rules } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';

const ORDERING = new Set(['<', '<=', '>', '>=']);
const UNARY = { '-': 'neg', '+': 'pos', '~': 'invert' };

export const hasOrdering = (c: Rewriter): boolean =>
  c.has('method __lt__', 'method __le__', 'method __gt__', 'method __ge__');

const may = (type: StaticType | undefined, ...types: StaticType[]) =>
  type === undefined || types.includes(type);
const mayBeNumeric = (type: StaticType | undefined) => may(type, 'bool', 'int', 'float', 'number');

const mayBeFloat = (type: StaticType | undefined) => may(type, 'float', 'number');

/** With a float, Monty's `//` and `divmod` can be one too high, and are wrong for an infinity or a large quotient. */
export function mayFloorBadly(a: StaticType | undefined, b: StaticType | undefined, c: Rewriter): boolean {
  return c.file ? b === 'float' : mayBeFloat(a) || mayBeFloat(b);
}

const literalInt = (node: Expression): number | undefined =>
  node.type === 'Constant' && node.kind === 'int' ? node.value : undefined;

/**
 * Monty raises a float to an int by repeated multiplication, which rounds at every step, and so it does for an int to a
 * negative one. It gives infinity for an overflow, and NaN for a root of a negative number.
 */
export function mayPowerBadly(base: Expression, exponent: Expression, c: Rewriter): boolean {
  const power = literalInt(exponent);
  return !c.file && (power === undefined || (power > 1 && c.typeOf(base) !== 'int'));
}

/** Monty's `/` is inexact for two ints if one is beyond 53 bits. */
function mayDivideBadly(left: Expression, right: Expression, c: Rewriter): boolean {
  const operands = [left, right];
  const isSmall = (node: Expression) =>
    (literalInt(node) ?? Infinity) < 2 ** 53 ||
    (node.type === 'Call' && c.typeOf(node) === 'int' && c.builtin(node.func) === 'len');
  return (
    !c.file && operands.every((each) => may(c.typeOf(each), 'int', 'number')) && !operands.every(isSmall)
  );
}

/** Whether Monty may reject builtin values for which CPython has an answer. */
function mayReject(op: Operator, a: StaticType | undefined, b: StaticType | undefined): boolean {
  const mayHaveBool = (may(a, 'bool') || may(b, 'bool')) && mayBeNumeric(a) && mayBeNumeric(b);
  if (op === '+' || op === '-') return mayHaveBool;
  if (op === '%') return mayHaveBool || may(a, 'str');
  if (op === '|') return may(a, 'dict', 'None') && may(b, 'dict', 'None');
  return ORDERING.has(op) && may(a, 'set') && may(b, 'set');
}

/** The function that has CPython's meaning of an operator, unless Monty's is proven to have it for these operands. */
export function guardOf(op: Operator, left: Expression, right: Expression, c: Rewriter): Ref | undefined {
  const [a, b] = [c.typeOf(left), c.typeOf(right)];
  if (op === '%' && a === 'str') return 'formatting.percent';
  const listed = c.gaps.operators.filter((each) => each.operators.includes(op));
  // The file that holds an operator's case gets Monty's own operator, or it would call itself.
  if (listed.some((each) => fileOf(each.use) === c.file?.name)) return undefined;
  if (op === '//' && mayFloorBadly(a, b, c)) return 'operators.floor_divide';
  if (op === '/' && mayDivideBadly(left, right, c)) return 'operators.true_divide';
  if (op === '**' && mayPowerBadly(left, right, c))
    return literalInt(right) === 2 ? 'operators.square' : 'operators.power';
  const name = OPERATOR_NAMES.get(op);
  // Monty makes a set of all pairs, although some values may have no hash, and it cannot order all counts.
  if (op === '&' && !a && !b && c.has('item views', 'counters')) return 'op.and';
  if (mayReject(op, a, b)) return `op.${name}`;
  const isOrdering = ORDERING.has(op);
  if (a && b && !(isOrdering && (a === 'tuple' || a === 'list'))) return undefined;
  const isDefined =
    c.file ||
    (isOrdering
      ? hasOrdering(c)
      : c.has(`method __${name}__`, `method __r${name}__`, `method __i${name}__`)) ||
    listed.some((each) => c.has(`import ${each.module}`));
  return isDefined ? `op.${name}` : undefined;
}

/** Whether Monty's `a op= b` may differ even where its `a op b` is right. */
export function mayUpdateBadly({ op, target, value }: NodeOf<'AugAssign'>, c: Rewriter): boolean {
  const [a, b] = [c.typeOf(target), c.typeOf(value)];
  // Monty makes a new set or list, where CPython changes the one that other names may share.
  if (['-', '|', '&', '^'].includes(op) && may(a, 'set') && may(b, 'set')) return true;
  if (op === '*') return may(a, 'list') && may(b, 'int', 'number', 'bool');
  if (op === '|') return may(a, 'dict') && may(b, 'list', 'tuple', 'set', 'str');
  return op === '+' && may(a, 'list') && may(b, 'tuple', 'set', 'dict', 'str', 'range', 'bytes');
}

function comparisonGuard(
  op: CompareOperator,
  left: Expression,
  right: Expression,
  c: Rewriter,
): Ref | undefined {
  if (ORDERING.has(op)) return guardOf(op as Operator, left, right, c);
  if (op !== '==' && op !== '!=') return undefined;
  // Monty never takes `keys()` for equal to `items()`, and an `OrderedDict` is a plain dict here.
  if (!c.file && !c.typeOf(left) && !c.typeOf(right) && c.has('item views', 'ordered dicts'))
    return op === '==' ? 'operators.equal' : 'operators.not_equal';
  // Monty takes `!=` for the opposite of `==`.
  return op === '!=' && !(c.typeOf(left) && c.typeOf(right)) && !c.file && c.has('method __ne__')
    ? 'operators.not_equal'
    : undefined;
}

/** Monty finds no instance in a range, and takes none for a part of a string. */
export const searchedContainer: Adapter = (node, parent, c) => {
  if (parent.type !== 'Compare' || parent.comparators.at(-1) !== node || !parent.ops.at(-1)?.endsWith('in'))
    return undefined;
  if (c.typeOf(parent.comparators.at(-2) ?? parent.left)) return undefined;
  const type = c.typeOf(node);
  const mayDiffer =
    (may(type, 'str', 'range') && c.has('mixed enums')) ||
    (may(type, 'range') && c.has('range values') && c.has('method __eq__'));
  return mayDiffer ? 'membership.searched' : undefined;
};

/** Python has no `:=` in a class body, or in the iterable of a comprehension. */
function allowsWalrus(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  if (!parent || parent.type === 'FunctionDef') return true;
  return (
    parent.type !== 'ClassDef' &&
    !(parent.type === 'Comprehension' && parent.iter === node) &&
    allowsWalrus(parent, c)
  );
}

/** `n // 2` is common in tight loops, so a variable that holds an int is spared the call of its guard. */
export function sparingInts(
  op: Operator,
  left: Expression,
  right: Expression,
  guarded: string,
  c: Rewriter,
): string {
  const divisor = literalInt(right);
  if (op !== '//' || left.type !== 'Name' || c.origin(left) || !Number.isSafeInteger(divisor) || c.file)
    return guarded;
  return `(${left.id} // ${divisor} if ${c.call('builtin.type', left.id)} is ${c.use('builtin.int')} else ${guarded})`;
}

export const operatorRules: Rules = {
  BinOp({ op, left, right }, c) {
    const guard = guardOf(op, left, right, c);
    return guard && sparingInts(op, left, right, c.call(guard, left, right), c);
  },

  UnaryOp({ op, operand }, c) {
    if (op === 'not' || c.typeOf(operand) || !(c.file || c.has(`method __${UNARY[op]}__`))) return undefined;
    return c.call('operators.unary', `"${UNARY[op]}"`, operand);
  },

  Compare(node, c) {
    const { comparators, ops } = node;
    const guards = comparators.map((right, index) =>
      comparisonGuard(ops[index] as CompareOperator, comparators[index - 1] ?? node.left, right, c),
    );
    if (guards.every((guard) => guard === undefined)) return undefined;
    /** The chain from one comparison on. An operand between two is evaluated once. */
    const chain = (index: number, left: string): string => {
      const [guard, operand] = [guards[index], comparators[index] as Expression];
      const step = (a: string, b: string) => (guard ? c.call(guard, a, b) : `${a} ${ops[index]} ${b}`);
      const right = c.code(operand);
      if (index === comparators.length - 1) return step(left, right);
      if (operand.type === 'Name' || operand.type === 'Constant')
        return `${step(left, right)} and ${chain(index + 1, right)}`;
      const kept = c.temp();
      if (allowsWalrus(node, c))
        return `${step(left, `(${kept} := ${right})`)} and ${chain(index + 1, kept)}`;
      const first = c.temp();
      return `[${step(first, kept)} and ${chain(index + 1, kept)} for ${first}, ${kept} in [(${left}, ${right})]][0]`;
    };
    return `(${chain(0, c.code(node.left))})`;
  },
};
