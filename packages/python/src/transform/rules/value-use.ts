import type { Node } from '../../syntax/ast.ts';
import { words } from '../../words.ts';
import type { Rewriter } from '../rewriter.ts';

const CALLING_FIRST_ARGUMENT = words(
  'builtins.filter builtins.map functools.partial functools.reduce itertools.starmap',
);
/** They compare a class with others, or call it without arguments. */
const TAKING_CLASSES =
  words(`builtins.isinstance builtins.issubclass collections.defaultdict contextlib.suppress
  dataclasses.field typing.cast`);
const NAMING_CLASSES = words('Attribute ClassDef Compare ExceptHandler MatchClass Raise');

/** Whether a value is handed to a builtin or a module's function, which does nothing with it but call it. */
export function isCallback(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  if (parent?.type === 'Call')
    return parent.args[0] === node && CALLING_FIRST_ARGUMENT.has(c.path(parent.func) ?? '');
  const call = parent?.type === 'Keyword' && parent.arg === 'key' ? c.parent(parent) : undefined;
  if (call?.type !== 'Call') return false;
  const { func } = call;
  if (func.type === 'Attribute' && func.attr === 'sort') return !c.has('redefined sort');
  const path = c.path(func);
  return (
    path !== undefined &&
    ['sorted', 'min', 'max', 'nlargest', 'nsmallest', 'groupby'].includes(path.slice(path.indexOf('.') + 1))
  );
}

/** Whether a class that the source names may end up in a variable, and be called from there. */
export function mayEscape(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  switch (parent?.type) {
    case 'BinOp':
    case 'Keyword':
    case 'List':
    case 'Tuple':
      return mayEscape(parent, c);
    case 'Subscript':
      return parent.value === node ? node.type === 'Tuple' || node.type === 'List' : !c.path(parent.value);
    case 'Call':
      return !TAKING_CLASSES.has(c.path(parent.func) ?? '');
    default:
      return !NAMING_CLASSES.has(parent?.type ?? '');
  }
}

/** Whether a function that the source names may be compared with another, or asked for its name. */
export function mayBeInspected(node: Node, c: Rewriter): boolean {
  const user = c.parent(node);
  if (user?.type === 'Attribute') return user.attr === '__name__';
  if (user?.type === 'Compare') return user.ops.some((op) => !['<', '<=', '>', '>='].includes(op));
  return user?.type !== 'BinOp' && mayEscape(node, c) && !isCallback(node, c);
}
