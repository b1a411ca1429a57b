import { fileOf } from '../../refs.ts';
import { remembered } from '../../remembered.ts';
import type { Call, Node } from '../../syntax/ast.ts';
import { children, contains } from '../../syntax/walk.ts';
import { words } from '../../words.ts';
import type { Rewriter } from '../rewriter.ts';

const SIMPLE_BUILTINS = words('abs bool chr float int isinstance len ord round str');
const SIMPLE_METHODS = words('endswith get lower split startswith strip total_seconds upper');
const SIMPLE_NODES = words(
  'BinOp BoolOp Compare Constant Dict FormattedValue IfExp JoinedStr List Name Slice Tuple UnaryOp',
);

function isSimpleCall({ func, args }: Call, c: Rewriter): boolean {
  if (func.type === 'Attribute') return SIMPLE_METHODS.has(func.attr) && !c.has(`method ${func.attr}`);
  const name = c.builtin(func);
  return SIMPLE_BUILTINS.has(name) || (args.length > 1 && (name === 'min' || name === 'max'));
}

export function isSimple(node: Node, c: Rewriter): boolean {
  if (!children(node).every((child) => isSimple(child, c))) return false;
  if (node.type === 'Call') return isSimpleCall(node, c);
  if (node.type === 'Attribute') return !c.has(`property ${node.attr}`);
  return node.type === 'Subscript' ? !c.has('method __getitem__') : SIMPLE_NODES.has(node.type);
}

/** Whether Monty's builtins can call this function themselves: it is theirs, or a lambda that never needs the host. */
export const isSimpleCallback = (node: Node, c: Rewriter): boolean =>
  node.type === 'Lambda'
    ? isSimple(node.body, c)
    : node.type === 'Constant' || SIMPLE_BUILTINS.has(c.builtin(node));

const PURE_BUILTINS =
  words(`all any dict divmod enumerate format frozenset list max min range repr reversed set sorted
  sum tuple type zip`);
const PURE_MODULES = words('datetime decimal fractions json math re statistics');
const PURE_METHODS = words('count find items join keys replace splitlines values');

function isPureCall(call: Call, c: Rewriter): boolean {
  const { func, args, keywords } = call;
  const [first] = args;
  const name = c.builtin(func);
  if (keywords.some(({ arg, value }) => arg === 'key' && !isSimpleCallback(value, c))) return false;
  if (name === 'map' || name === 'filter') return !!first && isSimpleCallback(first, c);
  if (SIMPLE_BUILTINS.has(name) || PURE_BUILTINS.has(name) || PURE_MODULES.has(fileOf(c.path(func) ?? '')))
    return true;
  if (func.type !== 'Attribute' || !(SIMPLE_METHODS.has(func.attr) || PURE_METHODS.has(func.attr)))
    return false;
  return !c.has(`method ${func.attr}`, `assigned ${func.attr}`);
}

const pretence = remembered((_: Rewriter) => ({ isOn: false }));

export const isAsIfWithEffects = (c: Rewriter): boolean => pretence(c).isOn;

/** Writes code as if each expression had an effect, so that its iterators are lazy. */
export function asIfWithEffects(c: Rewriter, write: () => string): string {
  const state = pretence(c);
  const { isOn } = state;
  state.isOn = true;
  try {
    return write();
  } finally {
    state.isOn = isOn;
  }
}

/** Whether an expression may print, change a value or call a script's function by name or as a property. */
export const mayHaveEffect = (node: Node, c: Rewriter): boolean =>
  c.versions.mode === 'general' ||
  isAsIfWithEffects(c) ||
  contains(node, (each) => {
    if (each.type === 'Call') return !isPureCall(each, c);
    return each.type === 'Attribute' ? c.has(`property ${each.attr}`) : each.type === 'NamedExpr';
  });
