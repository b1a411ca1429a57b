// A lazy generator expression runs each item through a lambda, so its variables need help to mean what they did.
import type { Scope, Scopes } from '../../analyze/scopes.ts';
import { remembered } from '../../remembered.ts';
import type { Comprehension, FunctionDef, Name, Node, NodeOf } from '../../syntax/ast.ts';
import { walk } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import { clause, type Line } from '../output-lines.ts';
import type { Rewriter } from '../rewriter.ts';

/** The scopes between a name and the one that owns it, from the inside. */
function scopesUpToOwner(name: Name, scopes: Scopes): Scope[] {
  const owner = scopes.ownerOf(name.id, name);
  const between: Scope[] = [];
  for (let scope: Scope | undefined = scopes.scopeOf(name); scope && scope !== owner; scope = scope.parent)
    between.push(scope);
  return between;
}

const isInGenerator = (name: Name, scopes: Scopes): boolean =>
  scopesUpToOwner(name, scopes).some(({ node }) => node.type === 'GeneratorExp');

/** The targets of each `:=` that is inside a generator expression, by the scope that owns them. */
const assignedInGenerators = remembered((scopes: Scopes) => {
  const byOwner = new Map<Node, Name[]>();
  for (const node of scopes.nodes) {
    if (node.type !== 'NamedExpr' || !isInGenerator(node.target, scopes)) continue;
    const owner = scopes.ownerOf(node.target.id, node.target).node;
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), node.target]);
  }
  return byOwner;
});

/** The first lines of a function: a setter for each of its variables that a generator expression assigns. */
export function setters(node: FunctionDef, c: Rewriter): Line[] {
  const targets = c.file ? [] : (assignedInGenerators(c.scopes).get(node) ?? []);
  return [...new Set(targets.map(({ id }) => id))].flatMap((id) => [
    // See `overlooked-names.ts`.
    clause('if', 'False', [`${id} = None`, `lambda: _mcm_set_${id}`]),
    clause('def', `_mcm_set_${id}(_mcm_value)`, [
      `nonlocal ${id}`,
      `${id} = _mcm_value`,
      'return _mcm_value',
    ]),
  ]);
}

/** Whether a generator expression assigns a variable of a lambda, which can have no setter, that is read outside it. */
export function assignsToLambda(node: NodeOf<'GeneratorExp'>, c: Rewriter): boolean {
  let owner = c.scopes.scopeOf(node);
  while (owner.kind === 'comprehension' && owner.parent) owner = owner.parent;
  if (owner.node.type !== 'Lambda') return false;
  const isInside = ({ start }: Node) => node.start <= start && start < node.end;
  const ids = new Set(
    assignedInGenerators(c.scopes)
      .get(owner.node)
      ?.flatMap((each) => (isInside(each) ? each.id : [])),
  );
  let isRead = false;
  walk(owner.node, (each) => {
    isRead ||= each.type === 'Name' && each.ctx === 'load' && ids.has(each.id) && !isInside(each);
  });
  return isRead;
}

/** By loop target, while its step is being written: the dict that holds its latest value. */
const cellsOf = remembered((_: Rewriter) => new Map<Node, string>());

const isClosure = ({ node }: Scope): boolean => node.type === 'Lambda' || node.type === 'GeneratorExp';

/**
 * Writes the step of one loop of a generator expression. Each call of the step has variables of its own, but a closure
 * must see the latest item. So the variables that a closure reads are kept in a dict too, by the tests in `keep`.
 */
export function withSharedVariables(
  node: NodeOf<'GeneratorExp'>,
  { target }: Comprehension,
  c: Rewriter,
  write: (keep: string[]) => string,
): string {
  const binds = (loop: Node, name: Name) =>
    c.scopes.bindingsOf(name.id, name).some(({ start, end }) => loop.start <= start && end <= loop.end);
  const shared = new Map<Node, Name>();
  walk(node, (each) => {
    if (each.type !== 'Name' || each.ctx !== 'load') return;
    const [binding] = c.scopes.bindingsOf(each.id, each);
    const isOwn = binding && node.generators.some((loop) => binds(loop.target, each));
    if (isOwn && scopesUpToOwner(each, c.scopes).some(isClosure)) shared.set(binding, each);
  });
  const cells = cellsOf(c);
  const keep = () =>
    [...shared].flatMap(([binding, name]) =>
      binds(target, name) ? `not ${cells.get(binding)}.update(${name.id}=${name.id})` : [],
    );
  // All loops share their variables, so the outermost one makes the dict.
  if (shared.size === 0 || target !== node.generators[0]?.target) return write(keep());
  const cell = c.temp();
  for (const binding of shared.keys()) cells.set(binding, cell);
  try {
    return `(lambda ${cell}: ${write(keep())})({})`;
  } finally {
    for (const binding of shared.keys()) cells.delete(binding);
  }
}

export const generatorVariableRules: Rules = {
  Name(node, c) {
    const cells = cellsOf(c);
    const [binding] = cells.size > 0 && node.ctx === 'load' ? c.scopes.bindingsOf(node.id, node) : [];
    const cell = binding && cells.get(binding);
    return cell && scopesUpToOwner(node, c.scopes).some(isClosure) ? `${cell}["${node.id}"]` : undefined;
  },

  NamedExpr({ target, value }, c) {
    if (c.file || !isInGenerator(target, c.scopes)) return undefined;
    const owner = c.scopes.ownerOf(target.id, target).node;
    if (owner.type === 'Lambda') return undefined;
    return owner.type === 'Module'
      ? c.call(`assign.${target.id}`, value)
      : `_mcm_set_${target.id}(${c.code(value)})`;
  },
};
