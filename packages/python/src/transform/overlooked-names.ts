// Monty overlooks a few places when it decides which names are a function's own, and which it shares with closures. A
// `:=` there assigns a global. A closure there finds no value, and the saved REPL does not load.
import type { Scopes } from '../analyze/scopes.ts';
import { remembered } from '../remembered.ts';
import type { Node } from '../syntax/ast.ts';
import { contains, walk } from '../syntax/walk.ts';
import type { Rewriter } from './rewriter.ts';
import { isLong } from './versions.ts';

function overlookedPart(node: Node): Node | undefined {
  if (node.type === 'ExceptHandler') return node.exception;
  if (node.type === 'FormattedValue') return node.formatSpec;
  if (node.type === 'Parameter') return node.default;
  return node.type === 'Raise' || node.type === 'Assert' || node.type === 'Slice' ? node : undefined;
}

/** The versions of a long expression are closures too. */
const mayMakeClosure = (node: Node): boolean =>
  isLong(node) || contains(node, ({ type }) => type === 'Lambda' || type === 'GeneratorExp');

const declarationsByOwner = remembered((scopes: Scopes) => {
  const byOwner = new Map<Node, Set<string>>();
  for (const part of scopes.nodes.map(overlookedPart)) {
    if (!part) continue;
    const mayCapture = mayMakeClosure(part);
    walk(part, (node) => {
      if (node.type !== 'Name') return;
      const owner = scopes.ownerOf(node.id, node).node;
      if (owner.start >= part.start) return;
      const add = (code: string) => byOwner.set(owner, (byOwner.get(owner) ?? new Set<string>()).add(code));
      if (node.ctx === 'store') add(`(${node.id} := None)`);
      if (mayCapture) add(`lambda: ${node.id}`);
    });
  }
  return byOwner;
});

/** An expression that shows Monty those names of a function or a lambda, if it has any. It must never run. */
export function overlookedNames(owner: Node, c: Rewriter): string | undefined {
  const declarations = declarationsByOwner(c.scopes).get(owner);
  return declarations && `[${[...declarations].join(', ')}]`;
}
