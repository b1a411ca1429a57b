// CPython's compiler rejects these forms. Monty would run them, with a meaning that their writer cannot have had in mind.
import type { Scopes } from '../analyze/scopes.ts';
import type { Node, NodeOf, Pattern } from '../syntax/ast.ts';
import { InvalidSyntax } from '../syntax/tokenize.ts';
import { walk } from '../syntax/walk.ts';

function reject(node: Node, message: string): never {
  throw new InvalidSyntax(node.start, message);
}

function matchesAnything(pattern: Pattern): boolean {
  if (pattern.type === 'MatchOr') return pattern.patterns.some(matchesAnything);
  return pattern.type === 'MatchAs' && (!pattern.pattern || matchesAnything(pattern.pattern));
}

/** For patterns that others follow. */
function checkReachable(patterns: Pattern[]): void {
  const catchAll = patterns.find(matchesAnything);
  if (catchAll)
    reject(
      catchAll,
      'a bare name matches anything, so later patterns are unreachable. To compare, write `case x if x == NAME`',
    );
}

/** The names that a pattern binds, sorted. */
function checkedCaptures(pattern: Pattern): string[] {
  const names: string[] = [];
  walk(pattern, (node) => {
    if (node.type === 'Name' && node.ctx === 'store') names.push(node.id);
    if (node.type !== 'MatchOr') return true;
    checkReachable(node.patterns.slice(0, -1));
    const [first = [], ...others] = node.patterns.map(checkedCaptures);
    if (others.some((each) => each.join() !== first.join()))
      reject(node, 'alternative patterns bind different names');
    names.push(...first);
    return false;
  });
  if (new Set(names).size < names.length) reject(pattern, 'a pattern binds one name twice');
  return names.sort();
}

function checkAssignment({ target }: NodeOf<'NamedExpr'>, scopes: Scopes): void {
  if (scopes.ownerOf(target.id, target).kind === 'comprehension')
    reject(target, `\`:=\` cannot assign to the comprehension's own variable \`${target.id}\``);
}

function checkDeclaration(node: NodeOf<'Global' | 'Nonlocal'>, scopes: Scopes): void {
  const owner = scopes.scopeOf(node).node;
  const param = owner.type === 'FunctionDef' && owner.params.find(({ name }) => node.names.includes(name));
  if (param) reject(node, `\`${param.name}\` is both a parameter and ${node.type.toLowerCase()}`);
}

/** Throws `InvalidSyntax` for the first such form. */
export function rejectInvalidPython(scopes: Scopes): void {
  for (const node of scopes.nodes) {
    if (node.type === 'Match') {
      checkReachable(node.cases.slice(0, -1).flatMap(({ pattern, guard }) => (guard ? [] : pattern)));
      for (const { pattern } of node.cases) checkedCaptures(pattern);
    } else if (node.type === 'Try') {
      const bare = node.handlers.slice(0, -1).find(({ exception }) => !exception);
      if (bare) reject(bare, 'a bare `except:` must be the last handler');
    } else if (node.type === 'Tuple' || node.type === 'List') {
      if (node.ctx === 'store' && node.elts.filter(({ type }) => type === 'Starred').length > 1)
        reject(node, 'an assignment can have only one starred target');
    } else if (node.type === 'NamedExpr') checkAssignment(node, scopes);
    else if (node.type === 'Global' || node.type === 'Nonlocal') checkDeclaration(node, scopes);
  }
}
