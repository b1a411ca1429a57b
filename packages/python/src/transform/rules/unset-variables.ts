import type { Scopes } from '../../analyze/scopes.ts';
import { unsureReads } from '../../analyze/unsure-reads.ts';
import { remembered } from '../../remembered.ts';
import type { Expression } from '../../syntax/ast.ts';
import { isYield } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';

const generatorScopes = remembered(
  (scopes: Scopes) => new Set(scopes.nodes.filter(isYield).map(scopes.scopeOf)),
);

/**
 * A generator's step and a part of a long block are inner functions, where an unset variable of the outer one raises
 * `NameError`. This is code that reads such a variable and raises `UnboundLocalError`, unless it surely has a value.
 */
export function checkedRead(node: Expression, c: Rewriter): string | undefined {
  if (c.file || node.type !== 'Name') return undefined;
  const scope = c.scopes.scopeOf(node);
  if (scope.node.type !== 'FunctionDef' || !(c.splitsFunctions || generatorScopes(c.scopes).has(scope)))
    return undefined;
  return unsureReads(scope.node, c.scopes).has(node)
    ? c.call('parts.read_local', `lambda: ${node.id}`, `"${node.id}"`)
    : undefined;
}

export const unsetVariableRules: Rules = {
  Name: (node, c) => (node.ctx === 'load' ? checkedRead(node, c) : undefined),
};
