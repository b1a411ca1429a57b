import { gaps } from '../gaps.ts';
import { BUILTINS } from '../language/native.ts';
import type { Alias, Name, Node } from '../syntax/ast.ts';
import type { Scopes } from '../syntax/scopes.ts';
import type { Rewriter } from './rewriter.ts';

export interface Origin {
  path: string;
  /** False if the script also gives the name another value, so that only a check at run time can tell. */
  sure: boolean;
  /** The name at the start of the expression, and its own path. */
  root: Name;
  rootPath: string;
}

export const PREIMPORTED = ['asyncio', 'json', 're'];

/** The dotted name of what an import binds. */
export function importedPath(alias: Alias, scopes: Scopes): string {
  const statement = scopes.parentOf(alias);
  if (statement?.type === 'ImportFrom') return `${statement.module}.${alias.name}`;
  return alias.asname ? alias.name : (alias.name.split('.')[0] ?? '');
}

function nameOrigin(root: Name, c: Rewriter): Origin | undefined {
  const { id } = root;
  const owner = c.scopes.ownerOf(id, root);
  const bindings = owner.bindings.get(id) ?? [];
  const imports = aliasesOf(bindings);
  const last = imports.findLast((alias) => alias.start < root.start) ?? imports.at(-1);
  if (last) {
    const path = importedPath(last, c.scopes);
    const sure =
      imports.length === bindings.length && imports.every((alias) => importedPath(alias, c.scopes) === path);
    return { path, sure, root, rootPath: path };
  }
  if (owner.kind !== 'module' || (c.file && bindings.length > 0)) return undefined;
  let path = Object.hasOwn(c.state.imports, id) ? c.state.imports[id] : undefined;
  if (PREIMPORTED.includes(id)) path ??= id;
  if (BUILTINS.has(id) || gaps().globals.has(id) || gaps().refusals.has(`builtins.${id}`)) {
    if (!c.isTool(id)) path ??= `builtins.${id}`;
  }
  if (path === undefined) return undefined;
  return { path, sure: bindings.length === 0 && !c.state.variables.includes(id), root, rootPath: path };
}

/** Remembered, because a name with many bindings is also read many times. */
const aliases = new WeakMap<Node[], Alias[]>();
function aliasesOf(bindings: Node[]): Alias[] {
  if (bindings.length < 8) return bindings.filter((binding) => binding.type === 'Alias');
  const found = aliases.get(bindings) ?? bindings.filter((binding) => binding.type === 'Alias');
  aliases.set(bindings, found);
  return found;
}

export function findOrigin(node: Node, c: Rewriter): Origin | undefined {
  if (node.type === 'Name') return node.ctx === 'load' ? nameOrigin(node, c) : undefined;
  if (node.type !== 'Attribute') return undefined;
  const origin = findOrigin(node.value, c);
  return origin && { ...origin, path: `${origin.path}.${node.attr}` };
}
