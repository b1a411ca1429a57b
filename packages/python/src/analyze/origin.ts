import { PRE_IMPORTED } from '../pre-imported.ts';
import { remembered } from '../remembered.ts';
import type { Alias, Name, Node } from '../syntax/ast.ts';
import type { Analysis } from './analysis.ts';
import { NATIVE_BUILTINS } from './native-names.ts';
import type { Scopes } from './scopes.ts';

export interface NameOrigin {
  path: string;
  /** False if the script also gives the name another value, so that only a check at run time can tell. */
  sure: boolean;
  /** The name at the start of the expression, and its own path. */
  root: Name;
  rootPath: string;
}

/** The dotted name of what an import binds. */
export function importedPath(alias: Alias, scopes: Scopes): string {
  const statement = scopes.parentOf(alias);
  if (statement?.type === 'ImportFrom') return `${statement.module}.${alias.name}`;
  return alias.asname ? alias.name : (alias.name.split('.')[0] ?? '');
}

/** The places in the source where a name is bound to a different import than before. */
const importsAmong = remembered((bindings: Node[], scopes: Scopes) =>
  bindings
    .flatMap((each) => (each.type === 'Alias' ? { start: each.start, path: importedPath(each, scopes) } : []))
    .filter(({ path }, index, all) => path !== all[index - 1]?.path),
);
const areAllImports = remembered((bindings: Node[]) => bindings.every((each) => each.type === 'Alias'));

/** Whether a source's imports give one name several meanings. */
export const hasRivalImports = (bindings: Node[], scopes: Scopes): boolean =>
  importsAmong(bindings, scopes).length > 1;

/** Whether a global may still mean what an earlier snippet made it, although this one imports it as `path`. */
function mayBeAsBefore(root: Name, path: string, bindings: Node[], a: Analysis): boolean {
  const before = Object.hasOwn(a.state.imports, root.id) ? a.state.imports[root.id] : path;
  const hasRun = (alias: Node) =>
    alias.start < root.start && a.parent(a.parent(alias) ?? alias)?.type === 'Module';
  return (before !== path || a.earlierVariables.has(root.id)) && !bindings.some(hasRun);
}

function nameOrigin(root: Name, a: Analysis): NameOrigin | undefined {
  const { id } = root;
  const owner = a.scopes.ownerOf(id, root);
  const bindings = owner.bindings.get(id) ?? [];
  const imports = bindings.length > 0 ? importsAmong(bindings, a.scopes) : [];
  const last = imports.findLast(({ start }) => start < root.start) ?? imports.at(-1);
  if (last) {
    const sure =
      imports.length === 1 &&
      areAllImports(bindings) &&
      !(owner.kind === 'module' && mayBeAsBefore(root, last.path, bindings, a));
    return { path: last.path, sure, root, rootPath: last.path };
  }
  if (owner.kind !== 'module' || (a.file && bindings.length > 0)) return undefined;
  let path = Object.hasOwn(a.state.imports, id) ? a.state.imports[id] : undefined;
  if (PRE_IMPORTED.has(id)) path ??= id;
  const { globals, refusals } = a.modules.gaps;
  if (NATIVE_BUILTINS.has(id) || globals.has(id) || refusals.has(`builtins.${id}`)) {
    if (!a.isTool(id)) path ??= `builtins.${id}`;
  }
  if (path === undefined) return undefined;
  return { path, sure: bindings.length === 0 && !a.earlierVariables.has(id), root, rootPath: path };
}

export function findOrigin(node: Node, a: Analysis): NameOrigin | undefined {
  if (node.type === 'Name') return node.ctx === 'load' ? nameOrigin(node, a) : undefined;
  if (node.type !== 'Attribute') return undefined;
  const origin = findOrigin(node.value, a);
  return origin && { ...origin, path: `${origin.path}.${node.attr}` };
}
