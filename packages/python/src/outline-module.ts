import { analyzeScopes, type Scopes } from './analyze/scopes.ts';
import { refusedSyntax } from './refused.ts';
import type { FunctionDef, Module, Node } from './syntax/ast.ts';
import { blankLiterals } from './syntax/blank-literals.ts';
import { describeAt } from './syntax/lines.ts';
import { normalizeSource } from './syntax/normalize-source.ts';
import { parseModule } from './syntax/parse.ts';

export interface PublicFunction {
  name: string;
  docstring: string;
  /** A call surely gives a coroutine. A generator's does not, and a decorator may change that. */
  needsAwait: boolean;
  /** The `def` line as written, with the docstring as its body. */
  stub: string;
}

export interface ModuleOutline {
  functions: PublicFunction[];
  /** The global names that it reads and does not define. */
  freeNames: string[];
  /** The source, line for line, as the body of a function. Its globals are then that function's own names. */
  body: string;
}

/** For each global name that a source reads: whether it does nothing with it but call it. */
type Reads = Map<string, { isOnlyCalled: boolean }>;

/** The global names that a snippet reads, and those that it gives a value. */
export function globalsOf(input: string): { reads: Reads; bound: string[] } {
  const scopes = readScopes(normalizeSource(input));
  if (typeof scopes === 'string') return { reads: new Map(), bound: [] };
  return { reads: readsOf(scopes), bound: [...scopes.module.bindings.keys()] };
}

/** A string is the source's syntax error. */
function readScopes(source: string): Scopes | string {
  try {
    return analyzeScopes(parseModule(source));
  } catch (error) {
    return refusedSyntax(source, error).message;
  }
}

function readsOf(scopes: Scopes): Reads {
  const reads: Reads = new Map();
  for (const node of scopes.nodes) {
    if (node.type !== 'Name' || node.ctx !== 'load' || scopes.ownerOf(node.id, node) !== scopes.module)
      continue;
    const parent = scopes.parentOf(node);
    const isCalled = parent?.type === 'Call' && parent.func === node;
    reads.set(node.id, { isOnlyCalled: isCalled && reads.get(node.id)?.isOnlyCalled !== false });
  }
  return reads;
}

/** Reads a source that is to keep its names apart from a REPL's, as a module would. A string says why it cannot. */
export function outlineModule(input: string): ModuleOutline | string {
  const source = normalizeSource(input);
  const scopes = readScopes(source);
  if (typeof scopes === 'string') return scopes;
  for (const node of scopes.nodes) {
    const problem = problemWith(node, scopes);
    if (problem) return describeAt(source, node.start, problem);
  }
  const blanked = blankLiterals(source);
  const definitions = (scopes.module.node as Module).body.filter(
    (node): node is FunctionDef => node.type === 'FunctionDef' && !node.name.startsWith('_'),
  );
  // As in Python, the last definition of a name counts.
  const byName = new Map(
    definitions.map((node) => [node.name, describeFunction(node, scopes, source, blanked)]),
  );
  return {
    functions: [...byName.values()],
    freeNames: [...readsOf(scopes).keys()].filter((name) => !scopes.module.bindings.has(name)),
    body: asFunctionBody(source, scopes),
  };
}

function problemWith(node: Node, scopes: Scopes): string | undefined {
  if (node.type === 'Alias' && node.name === '*') return 'import each name that you need, not `*`.';
  if (node.type !== 'Await' && node.type !== 'Return') return undefined;
  let scope = scopes.scopeOf(node);
  while (scope.kind !== 'function' && scope.parent) scope = scope.parent;
  const word = node.type.toLowerCase();
  if (scope.kind === 'module') return `\`${word}\` must be inside a function.`;
  const isPlainDef = scope.node.type === 'FunctionDef' && !scope.node.isAsync;
  return node.type === 'Await' && isPlainDef ? '`await` needs an `async def`.' : undefined;
}

function describeFunction(
  node: FunctionDef,
  scopes: Scopes,
  source: string,
  blanked: string,
): PublicFunction {
  const [first] = node.body;
  const hasDocstring =
    first?.type === 'Expr' && first.value.type === 'Constant' && first.value.kind === 'str';
  const afterDecorators = node.decorators.at(-1)?.end ?? node.start;
  const start = afterDecorators + blanked.slice(afterDecorators).search(/\b(async\s+)?def\b/);
  const signature = source.slice(start, blanked.lastIndexOf(':', (first?.start ?? node.end) - 1) + 1);
  const written = hasDocstring ? source.slice(first.start, first.end) : undefined;
  const yields = scopes.nodes.some((each) => each.type === 'Yield' && scopes.scopeOf(each).node === node);
  return {
    name: node.name,
    needsAwait: node.isAsync && node.decorators.length === 0 && !yields,
    docstring: hasDocstring && first.value.type === 'Constant' ? String(first.value.value).trim() : '',
    stub: written ? `${signature}\n    ${written}` : `${signature} ...`,
  };
}

function asFunctionBody(source: string, scopes: Scopes): string {
  const texts = scopes.nodes.filter(
    (node) =>
      (node.type === 'Constant' || node.type === 'JoinedStr') &&
      source.slice(node.start, node.end).includes('\n'),
  );
  const globals = new Map(
    scopes.nodes.flatMap((node) => (node.type === 'Global' ? [[node.start, node]] : [])),
  );
  const body = source.replace(/\n|\bglobal\b/g, (found, offset: number) => {
    // A line that starts inside a string is part of its value.
    if (found === '\n') return texts.some(({ start, end }) => start < offset && offset < end) ? found : '\n ';
    return globals.has(offset) ? 'nonlocal' : found;
  });
  return ` ${body}`;
}
