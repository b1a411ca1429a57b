import type { Comprehension, Name, Node, NodeOf } from '../../syntax/ast.ts';
import { children, contains } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';

const makesClosure = (node: Node): boolean => node.type === 'Lambda' || node.type === 'GeneratorExp';

type AnyComprehension = NodeOf<'DictComp' | 'GeneratorExp' | 'ListComp' | 'SetComp'>;

/**
 * Monty's compiler crashes on a comprehension whose variable a closure reads, if its first iterable holds another
 * comprehension. So that iterable is evaluated one level further out.
 */
export function needsHoisting(node: AnyComprehension): boolean {
  const first = node.generators[0] as Comprehension;
  const rest = [...children(node).filter((child) => child !== first), ...first.ifs];
  if (first.isAsync || !contains(first.iter, (each) => 'generators' in each)) return false;
  return rest.some((part) => contains(part, makesClosure));
}

function hoistFirstIterable(node: AnyComprehension, c: Rewriter) {
  if (!needsHoisting(node)) return undefined;
  const first = node.generators[0] as Comprehension;
  // The iterable comes last in the output, so it is written without the marks that would move its lines.
  const [items, iterable] = [c.temp(), c.versions.onOneLine(c.code(first.iter))];
  const rewrite = (child: Node): string | undefined =>
    child === first ? c.splice(first, rewrite) : child === first.iter ? items : c.rewrite(child);
  return `[(${c.splice(node, rewrite)}) for ${items} in [${iterable}]][0]`;
}

/** Monty lets a comprehension see the variables of the class body that it is in. It does not let a lambda. */
function pastClassBody(node: Name, c: Rewriter): string | undefined {
  let scope = c.scopes.scopeOf(node);
  if (scope.kind !== 'comprehension' || node.ctx !== 'load') return undefined;
  while (scope.kind === 'comprehension' && scope.parent) scope = scope.parent;
  const isHidden = scope.kind === 'class' && scope.bindings.has(node.id);
  return isHidden && c.scopes.ownerOf(node.id, node).kind !== 'comprehension'
    ? `(lambda: ${node.id})()`
    : undefined;
}

export const comprehensionRules: Rules = {
  Name: pastClassBody,
  DictComp: hoistFirstIterable,
  GeneratorExp: hoistFirstIterable,
  ListComp: hoistFirstIterable,
  SetComp: hoistFirstIterable,
};
