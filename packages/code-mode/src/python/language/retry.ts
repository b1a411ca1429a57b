import { clause, type Line } from '../rewrite/output.ts';
import { printIf } from '../rewrite/print-statement.ts';
import type { Rewriter } from '../rewrite/rewriter.ts';
import type { Node, Statement } from '../syntax/ast.ts';
import { children, contains } from '../syntax/walk.ts';
import type { Rules } from '../table.ts';
import { risksOf } from './operators.ts';
import { isRepeatable } from './repeatable.ts';

/**
 * A guard costs a call for each operator, but `try` costs nothing until it fails. So a statement whose only effect
 * comes last runs as written, and runs again with every guard on if Monty raises a `TypeError`.
 */
function retried(node: Node, parts: Node[], c: Rewriter, write: () => Line[]): Line[] | undefined {
  if (
    c.guards !== 'needed' ||
    c.scopes.scopeOf(node).kind === 'class' ||
    c.line(node.start) !== c.line(node.end)
  )
    return undefined;
  const mayRaise = (each: Node) => risksOf(each, c).some((risk) => risk === 'rarely' || risk === 'plausibly');
  if (!parts.every((part) => isRepeatable(part, c)) || !contains(node, mayRaise)) return undefined;
  c.guards = 'none';
  const plain = write();
  c.guards = 'all';
  const guarded = write();
  c.guards = 'needed';
  return [clause('try', '', plain), clause('except', c.use('builtin.TypeError'), guarded)];
}

const whole = (node: Statement, parts: Node[], c: Rewriter) =>
  retried(node, parts, c, () => c.statement(node));

export const retryRules: Rules = {
  Assign: (node, c) =>
    node.targets.length === 1 && !/Tuple|List/.test(node.targets[0]?.type ?? '')
      ? whole(node, children(node), c)
      : undefined,
  AugAssign: (node, c) => whole(node, children(node), c),
  Return: (node, c) => whole(node, children(node), c),

  Expr(node, c) {
    const { value } = node;
    // The last statement has to stay an expression: it is the result.
    if (value.type !== 'Call' || value.func.type !== 'Attribute' || c.parent(node)?.type === 'Module')
      return undefined;
    const adds = /^(add|append)$/.test(value.func.attr) && !c.has(`method ${value.func.attr}`);
    return adds ? whole(node, children(value), c) : undefined;
  },

  If(node, c) {
    let test = '';
    const lines = retried(node.test, [node.test], c, () => {
      test ||= c.temp();
      return [`${test} = ${c.code(node.test)}`];
    });
    return lines && [...lines, ...printIf(node, c, test)];
  },
};
