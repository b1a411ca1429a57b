// `sum`, `min`, `max` and unpacking can stop before the last item, and a later argument can fail before the first.
// Making all items first is much quicker, but would use up an iterator that the script holds. So a check at run time
// picks the lazy version for one.
import type { Expression, Node } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';
import { FOLDING, LAZY_BUILTINS, mayBeList } from './consumers.ts';
import { asIfWithEffects, isSimple } from './effects.ts';

/** The values that an iterator's items come from, where the source does not show their type. */
function sourcesOf(node: Expression, c: Rewriter): Expression[] {
  if (node.type === 'GeneratorExp')
    return node.generators.slice(0, 1).flatMap(({ iter }) => sourcesOf(iter, c));
  if (node.type === 'Lambda' || c.path(node) || c.analysis.literalTypeOf(node)) return [];
  if (node.type !== 'Call') return !c.typeOf(node) && isSimple(node, c) ? [node] : [];
  return LAZY_BUILTINS.has(c.builtin(node.func)) || c.builtin(node.func) === 'iter'
    ? node.args.flatMap((arg) => sourcesOf(arg, c))
    : [];
}

function mayStopEarly(node: Node, c: Rewriter): boolean {
  const user = c.parent(node);
  if (user?.type !== 'Call') return user?.type === 'Assign';
  const mayFail = (value: Node) =>
    value.start >= node.end && value.type !== 'Constant' && value.type !== 'Lambda';
  return (
    FOLDING.has(c.path(user.func) ?? '') ||
    [...user.args, ...user.keywords.map(({ value }) => value)].some(mayFail)
  );
}

function bothVersions(node: Expression, c: Rewriter): string | undefined {
  const sources = !c.file && mayStopEarly(node, c) && mayBeList(node, c) ? sourcesOf(node, c) : [];
  if (sources.length === 0 || writing.has(node)) return undefined;
  writing.add(node);
  try {
    const test = sources.map((each) => c.call('iterators.shows_reads', each)).join(' or ');
    const lazy = asIfWithEffects(c, () => c.code(node));
    return `(${c.versions.onOneLine(`${lazy} if ${test}`)} else ${c.code(node)})`;
  } finally {
    writing.delete(node);
  }
}

/** The nodes whose two versions are being written, which the other rules do. */
const writing = new WeakSet<Node>();

export const sharedIteratorRules: Rules = {
  GeneratorExp: bothVersions,
  Call: (node, c) => (LAZY_BUILTINS.has(c.builtin(node.func)) ? bothVersions(node, c) : undefined),
};
