import { analyzeScopes, type Scope } from '../analyze/scopes.ts';
import type { Node } from '../syntax/ast.ts';
import { parse } from '../syntax/parse.ts';
import { clause, type Line, mapText, onOneLine, render } from './output-lines.ts';

/** What rewritten code does to the function that it stands in. */
export interface Effects {
  /** Every name that it mentions, those in its own functions too. */
  names: string[];
  assigned: string[];
  declared: Scope['declared'];
  awaits: boolean;
  returns: boolean;
  /** Whether it leaves a loop that is outside it. */
  breaks: boolean;
  continues: boolean;
}

/** Undefined for code that our parser refuses, such as code that is nested too deeply. */
export function effectsOf(lines: Line[]): Effects | undefined {
  const unmarked = mapText(lines, (text) => onOneLine(text, () => ' '));
  const tree = parse(render([clause('async def', 'f()', unmarked)]).replaceAll('\r', '\n'));
  const scopes = tree && analyzeScopes(tree);
  const own = scopes?.all[1];
  if (!scopes || !own) return undefined;

  const isOwn = (scope: Scope | undefined): boolean =>
    scope?.kind === 'comprehension' ? isOwn(scope.parent) : scope === own;
  function isInLoop(node: Node): boolean {
    const parent = scopes?.parentOf(node);
    if (!parent) return false;
    const isLoop = parent.type === 'For' || parent.type === 'While';
    return (isLoop && node.start < (parent.orelse[0]?.start ?? parent.end)) || isInLoop(parent);
  }
  const ownNodes = (type: Node['type']): Node[] =>
    scopes.nodes.filter((node) => node.type === type && isOwn(scopes.scopeOf(node)));
  const assigned = [...own.bindings.keys()];
  const mentioned = scopes.nodes.flatMap((node) => (node.type === 'Name' ? node.id : []));
  return {
    names: [...new Set([...assigned, ...mentioned])],
    assigned,
    declared: own.declared,
    awaits: ownNodes('Await').length > 0,
    returns: ownNodes('Return').length > 0,
    breaks: !ownNodes('Break').every(isInLoop),
    continues: !ownNodes('Continue').every(isInLoop),
  };
}
