import type { BinaryOperator, Call, Expression, Name, Node } from '../syntax/ast.ts';
import { words } from '../words.ts';
import type { Analysis } from './analysis.ts';

/** `number` is an int or a float, never a bool. `set` covers frozensets. */
export type StaticType =
  | 'int'
  | 'float'
  | 'number'
  | 'bool'
  | 'str'
  | 'bytes'
  | 'list'
  | 'tuple'
  | 'dict'
  | 'set'
  | 'range'
  | 'None';

/** `pending` is the type of a variable before any of its bindings has been read. */
type Guess = StaticType | 'pending' | undefined;

const byName = (table: Partial<Record<StaticType, string>>) =>
  new Map(
    Object.entries(table).flatMap(([type, names]) =>
      names.split(' ').map((name) => [name, type as StaticType]),
    ),
  );

const BUILTIN_RESULTS = byName({
  int: 'int len ord hash',
  float: 'float',
  bool: 'bool isinstance any all callable hasattr',
  str: 'str repr chr hex bin format',
  list: 'list sorted',
  tuple: 'tuple',
  dict: 'dict',
  set: 'set frozenset',
  range: 'range',
});
/** For a receiver that is known to be a `str`. */
const STR_METHOD_RESULTS = byName({
  int: 'count find index rfind',
  bool: 'startswith endswith isdigit isalpha',
  str: 'format join lower upper strip lstrip replace rstrip title ljust rjust zfill',
  list: 'split splitlines',
});
const DISPLAYS: Partial<Record<Node['type'], StaticType>> = {
  JoinedStr: 'str',
  List: 'list',
  ListComp: 'list',
  Tuple: 'tuple',
  Dict: 'dict',
  DictComp: 'dict',
  Set: 'set',
  SetComp: 'set',
};
const ALWAYS_BOOL = new Set(['is', 'is not', 'in', 'not in']);
const BITWISE = words('& | ^');
/** Keeps inference linear in the size of the source. If the types have not settled by then, none is known. */
const MAX_ROUNDS = 6;

export const isNumber = (type: Guess): boolean => type === 'int' || type === 'float' || type === 'number';

function join(a: Guess, b: Guess): Guess {
  if (a === 'pending' || a === b) return b;
  if (b === 'pending') return a;
  return isNumber(a) && isNumber(b) ? 'number' : undefined;
}

function arithmetic(op: BinaryOperator, left: Guess, right: Guess): Guess {
  if (left === 'str' && op === '%') return 'str';
  if (left === undefined || right === undefined) return undefined;
  if (left === 'pending' || right === 'pending') return 'pending';
  if (BITWISE.has(op)) return left === right ? left : undefined;
  const [a, b] = [left === 'bool' ? 'int' : left, right === 'bool' ? 'int' : right];
  if (op === '*' && (a === 'str' || a === 'list')) return a;
  const type = join(a, b);
  if (!isNumber(type)) return type;
  return op === '/' ? 'float' : op === '**' ? 'number' : type;
}

/** Gives the type that an expression surely has. Without `readsNames`, it trusts no variable and no builtin. */
export function typeInference(
  a: Analysis,
  readsNames: boolean,
): (node: Expression) => StaticType | undefined {
  /** By a variable's list of bindings. */
  let variables: Map<Node[], Guess> | undefined;
  const known = new Map<Node, Guess>();

  function ofItem(iter: Expression): Guess {
    const type = of(iter);
    return type === 'range' ? 'int' : type === 'str' || type === 'pending' ? type : undefined;
  }

  function ofBinding(binding: Node): Guess {
    if (binding.type === 'Parameter') {
      // Only the prelude's own hints can be trusted.
      const hint = a.file && binding.kind === 'positional' && binding.annotation;
      return hint && hint.type === 'Name' && (hint.id === 'int' || hint.id === 'str') ? hint.id : undefined;
    }
    const parent = binding.type === 'Name' ? a.parent(binding) : undefined;
    switch (parent?.type) {
      case 'Assign':
      case 'NamedExpr':
        return of(parent.value);
      case 'AnnAssign':
        return parent.value ? of(parent.value) : 'pending';
      case 'AugAssign':
        return arithmetic(parent.op, of(parent.target), of(parent.value));
      case 'For':
      case 'Comprehension':
        return ofItem(parent.iter);
      case 'Tuple': {
        const loop = a.parent(parent);
        const iter = loop?.type === 'For' || loop?.type === 'Comprehension' ? loop.iter : undefined;
        const counts = iter?.type === 'Call' && a.builtin(iter.func) === 'enumerate';
        return counts && parent.elts[0] === binding ? 'int' : undefined;
      }
      default:
        return undefined;
    }
  }

  /** Starts every variable at `pending`, and widens each until all of its bindings fit. */
  function settle(types: Map<Node[], Guess>): void {
    for (const scope of a.scopes.all)
      for (const [id, bindings] of scope.kind === 'class' ? [] : scope.bindings)
        if (scope.kind !== 'module' || !a.earlierVariables.has(id)) types.set(bindings, 'pending');
    for (let round = 0, widened = true; widened; round++) {
      widened = false;
      if (round === MAX_ROUNDS) types.clear();
      for (const [bindings, before] of types) {
        let type = before;
        for (const binding of bindings) {
          if (type === undefined) break;
          type = join(type, ofBinding(binding));
          types.set(bindings, type);
        }
        widened ||= type !== before;
      }
    }
  }

  function ofName(node: Name): Guess {
    const owner = a.scopes.ownerOf(node.id, node);
    // A later snippet can give a global any value, and a builtin or an import has one before it is assigned.
    if (owner.kind === 'module' && !a.file && (a.mayRunLater(node) || a.origin(node))) return undefined;
    return variables?.get(owner.bindings.get(node.id) ?? []);
  }

  function ofCall({ func, args }: Call): Guess {
    if (func.type === 'Attribute') {
      const receiver = STR_METHOD_RESULTS.has(func.attr) ? of(func.value) : undefined;
      return receiver === 'str'
        ? STR_METHOD_RESULTS.get(func.attr)
        : receiver === 'pending'
          ? receiver
          : undefined;
    }
    const name = readsNames ? a.builtin(func) : '';
    if ((name !== 'round' && name !== 'abs') || !args[0]) return BUILTIN_RESULTS.get(name);
    const type = of(args[0]);
    return isNumber(type) ? 'number' : type === 'pending' ? type : undefined;
  }

  function compute(node: Expression): Guess {
    switch (node.type) {
      case 'Call':
        return ofCall(node);
      case 'BinOp':
        return arithmetic(node.op, of(node.left), of(node.right));
      case 'UnaryOp':
        return node.op === 'not' ? 'bool' : arithmetic('-', 'int', of(node.operand));
      case 'Compare':
        // A class's own comparison may return anything.
        return node.ops.every((op) => ALWAYS_BOOL.has(op)) || (of(node.left) && node.comparators.every(of))
          ? 'bool'
          : undefined;
      case 'IfExp':
        return join(of(node.body), of(node.orelse));
      case 'BoolOp':
        return node.values.map(of).reduce(join);
      case 'Subscript': {
        const type = of(node.value);
        const isSliced = node.slice.type === 'Slice' && (type === 'list' || type === 'tuple');
        return type === 'str' || type === 'pending' || isSliced ? type : undefined;
      }
      default:
        return DISPLAYS[node.type];
    }
  }

  let isSettled = !readsNames;
  function of(node: Expression): Guess {
    if (node.type === 'Constant')
      return node.kind === 'Ellipsis' || node.kind === 'complex' ? undefined : node.kind;
    if (node.type === 'Name') return variables && ofName(node);
    if (!isSettled) return compute(node);
    if (!known.has(node)) known.set(node, compute(node));
    return known.get(node);
  }

  return (node) => {
    if (!isSettled) {
      variables = new Map();
      settle(variables);
      isSettled = true;
    }
    const type = of(node);
    return type === 'pending' ? undefined : type;
  };
}
