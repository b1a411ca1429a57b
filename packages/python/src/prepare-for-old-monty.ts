import { importedPath } from './analyze/origin.ts';
import { analyzeScopes, type Scope, type Scopes } from './analyze/scopes.ts';
import { checkSnippet } from './check/check-snippet.ts';
import { BUILTINS } from './check/cpython-names.ts';
import type { PreparedSnippet, PrepareOptions } from './prepare.ts';
import { refusedSyntax } from './refused.ts';
import { EMPTY_STATE, type PythonState } from './state.ts';
import type { Node } from './syntax/ast.ts';
import { describeAt } from './syntax/lines.ts';
import { normalizeSource } from './syntax/normalize-source.ts';
import { parseModule } from './syntax/parse.ts';

/** What the bridge has in place of asyncio's own. */
const STAND_INS = ['gather', 'sleep'];

const isDecorated = (node: Node): boolean => node.type === 'FunctionDef' && node.decorators.length > 0;

/** Checks a snippet for Monty 0.0.18. It gets none of the worker's compatibility layer, which needs classes. */
export function prepareForOldMonty(input: string, options: PrepareOptions): PreparedSnippet {
  const { catalog, state: before = EMPTY_STATE } = options;
  const source = normalizeSource(input);
  let scopes: Scopes;
  try {
    scopes = analyzeScopes(parseModule(source));
  } catch (error) {
    return refusedSyntax(source, error);
  }
  // Monty would run the function without its decorator, and say nothing.
  const decorated = scopes.nodes.find(isDecorated);
  if (decorated) {
    const problem = 'Decorators are not supported here. Write `f = decorate(f)` instead.';
    return { ok: false, kind: 'syntax', message: describeAt(source, decorated.start, problem) };
  }
  const refused =
    options.typeCheck && checkSnippet(source, scopes, { ...before, catalog, provides: () => false });
  if (refused) return refused;

  const named = scopes.nodes.flatMap((node) => (node.type === 'Name' ? node.id : []));
  const tools = [...new Set(named)].filter(
    (name) =>
      catalog.functions.has(name) && !before.provided.includes(name) && !before.variables.includes(name),
  );
  const setup = [...tools.map((name) => `${name} = _mcm_tool("${name}")`), ...declareGlobals(scopes)];
  const state = { ...withNames(before, scopes), provided: [...before.provided, ...tools] };
  const code = withStandIns(source, scopes, state);
  const { variables } = state;
  return { ok: true, source, setup: [setup.join('\n')], code, state, variables, concurrent: true };
}

const isInFunction = ({ kind, parent }: Scope): boolean =>
  kind === 'function' || (parent !== undefined && isInFunction(parent));

/** A function sees only the globals that are assigned above it, so each gets an assignment that never runs. */
function declareGlobals(scopes: Scopes): string[] {
  const names = scopes.nodes.flatMap((node) => {
    if (node.type !== 'Name' || BUILTINS.has(node.id) || node.id.startsWith('_mcm_')) return [];
    return isInFunction(scopes.scopeOf(node)) && scopes.ownerOf(node.id, node) === scopes.module
      ? node.id
      : [];
  });
  return [...new Set(names)].map((name) => `if False: ${name} = None`);
}

function withNames(state: PythonState, scopes: Scopes): PythonState {
  const variables = new Set(state.variables);
  const imports = { ...state.imports };
  for (const [name, bindings] of scopes.module.bindings) {
    const [alias, ...others] = bindings;
    if (alias?.type === 'Alias' && others.length === 0) imports[name] = importedPath(alias, scopes);
    else variables.add(name);
  }
  return { ...state, variables: [...variables], imports };
}

function withStandIns(source: string, scopes: Scopes, { imports, variables }: PythonState): string {
  function isAsyncio(node: Node): boolean {
    if (node.type !== 'Name') return false;
    const bindings = scopes.bindingsOf(node.id, node);
    if (bindings.length > 0)
      return bindings.every((each) => each.type === 'Alias' && importedPath(each, scopes) === 'asyncio');
    return (imports[node.id] ?? node.id) === 'asyncio' && !variables.includes(node.id);
  }
  let code = source;
  for (const node of scopes.nodes.toSorted((a, b) => b.start - a.start)) {
    if (node.type !== 'Attribute' || !STAND_INS.includes(node.attr) || !isAsyncio(node.value)) continue;
    const lineBreaks = '\\\n'.repeat(source.slice(node.start, node.end).split('\n').length - 1);
    code = `${code.slice(0, node.start)}_mcm_${node.attr}${lineBreaks}${code.slice(node.end)}`;
  }
  return code;
}
