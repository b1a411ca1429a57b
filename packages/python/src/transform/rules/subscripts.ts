import { isGeneric } from '../../analyze/facts.ts';
import { remembered } from '../../remembered.ts';
import type { Expression, Node, NodeOf, Subscript } from '../../syntax/ast.ts';
import type { Ref, Rules } from '../../table.ts';
import { words } from '../../words.ts';
import { callInstead } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';

const GENERIC =
  /^(typing\.\w+|collections\.(abc\.\w+|Counter|defaultdict|deque|OrderedDict)|builtins\.(dict|frozenset|list|set|tuple|type))$/;

const REPEATING = words('DictComp For FunctionDef GeneratorExp Lambda ListComp SetComp While');

const boundsOf = ({ lower, upper, step }: NodeOf<'Slice'>) =>
  [lower, upper, step].map((bound) => bound ?? 'None');

export const keyOf = ({ slice }: Subscript, c: Rewriter): string =>
  slice.type === 'Slice' ? c.call('builtin.slice', ...boundsOf(slice)) : c.code(slice);

/**
 * Whether a `try` around the node has an `except Exception as name`. A guard doubles the time of a tight loop, so this
 * does not look past a loop: a `try` around a whole script must not slow it.
 */
function isCaughtByName(node: Node, c: Rewriter): boolean {
  for (let outer = c.parent(node); outer && !REPEATING.has(outer.type); outer = c.parent(outer)) {
    if (outer.type !== 'Try' || node.start > (outer.handlers[0]?.start ?? 0)) continue;
    if (
      outer.handlers.some(
        ({ name, exception }) => name && exception && c.builtin(exception).endsWith('Exception'),
      )
    )
      return true;
  }
  return false;
}

/** Monty's `KeyError` holds only the text of its key, which shows when a handler looks at it. */
export function mayLoseKey(key: Expression | undefined, c: Rewriter): boolean {
  if (c.file || key?.type === 'Slice' || (key && c.typeOf(key) === 'str')) return false;
  if (!(key && isCaughtByName(key, c)) && !c.has('key errors')) return false;
  c.learn('exceptions');
  return true;
}

/** The function that reads this item, if Monty's own lookup may not do. */
export function itemReader({ value, slice }: Subscript, c: Rewriter): Ref | undefined {
  const type = c.typeOf(value);
  if ((type ?? 'dict') === 'dict' && slice.type === 'Slice' && !c.file) return 'protocols.item_at_slice';
  if ((type ?? 'dict') === 'dict' && mayLoseKey(slice, c)) return 'exceptions.item_or_key_error';
  return type === undefined && c.has('method __getitem__', 'generics') ? 'protocols.item' : undefined;
}

const areGenericClasses = remembered(
  (bindings: Node[]) =>
    bindings.length > 0 && bindings.every((each) => each.type === 'ClassDef' && isGeneric(each)),
);

/** Whether the source shows that these are a class's type arguments. For any other class, `protocols.item` finds out. */
function isGenericClass(node: Subscript, c: Rewriter): boolean {
  const { value } = node;
  const parent = c.parent(node);
  // The `T` of `class Stack[T](Base[T])` has no value here.
  if (parent?.type === 'ClassDef' && parent.typeParams[0] && parent.bases.includes(node)) return true;
  return value.type === 'Name' && areGenericClasses(c.scopes.bindingsOf(value.id, value));
}

export const subscriptRules: Rules = {
  Call: (node, c) =>
    c.path(node.func) === 'operator.itemgetter' && node.args.some((key) => mayLoseKey(key, c))
      ? callInstead(node, 'exceptions.item_getter', c.args(node), c)
      : undefined,

  Subscript(node, c) {
    if (node.ctx !== 'load') return undefined;
    const { value } = node;
    // `list[int]` and `Stack[int]` are `list` and `Stack` to a running program.
    if (isGenericClass(node, c)) return c.code(value);
    const origin = GENERIC.test(c.path(value) ?? '') ? c.origin(value) : undefined;
    // A later snippet may give `list` a list.
    const mayChange = origin && c.mayBeRebound(origin) && c.builtin(value);
    if (origin && !mayChange) return c.code(value);
    const reader = itemReader(node, c);
    // A call with the bounds is quicker than one with a slice.
    const item =
      node.slice.type === 'Slice' && reader === 'protocols.item_at_slice'
        ? c.call('protocols.sliced', value, ...boundsOf(node.slice))
        : reader && c.call(reader, value, keyOf(node, c));
    return mayChange
      ? `(${mayChange} if ${mayChange} is ${c.use(`builtin.${mayChange}`)} else ${item})`
      : item;
  },
};
