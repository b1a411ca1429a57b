// Monty overlooks a closure in a few places when it decides which variables a function shares with its closures. The
// closure then finds no value, and the saved REPL does not load. A closure that never runs declares those variables.
import type { Scopes } from '../analyze/scopes.ts';
import { remembered } from '../remembered.ts';
import type { Node } from '../syntax/ast.ts';
import { contains, walk } from '../syntax/walk.ts';
import type { Rewriter } from './rewriter.ts';
import { isLong } from './versions.ts';

function overlookedPart(node: Node): Node | undefined {
  if (node.type === 'ExceptHandler') return node.exception;
  if (node.type === 'FormattedValue') return node.formatSpec;
  return node.type === 'Raise' || node.type === 'Assert' || node.type === 'Slice' ? node : undefined;
}

/** The versions of a long expression are closures too. */
const mayMakeClosure = (node: Node): boolean =>
  isLong(node) || contains(node, ({ type }) => type === 'Lambda' || type === 'GeneratorExp');

const overlookedByOwner = remembered((scopes: Scopes) => {
  const byOwner = new Map<Node, Set<string>>();
  for (const part of scopes.nodes.map(overlookedPart)) {
    if (!part || !mayMakeClosure(part)) continue;
    walk(part, (node) => {
      if (node.type !== 'Name') return;
      const owner = scopes.ownerOf(node.id, node).node;
      if (owner.start < part.start)
        byOwner.set(owner, (byOwner.get(owner) ?? new Set<string>()).add(node.id));
    });
  }
  return byOwner;
});

/** The closure that a function or a lambda must hold, if it needs one. */
export function declaredCaptures(owner: Node, c: Rewriter): string | undefined {
  const names = overlookedByOwner(c.scopes).get(owner);
  return names && `lambda: [${[...names].join(', ')}]`;
}
