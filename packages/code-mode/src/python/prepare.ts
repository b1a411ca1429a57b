import type { Catalog } from '../catalog/catalog.ts';
import { checkSnippet } from './check/check-snippet.ts';
import { normalizeSource } from './normalize-source.ts';
import { type Access, EMPTY_STATE, type PythonState } from './state.ts';
import { parse } from './syntax/parse.ts';
import { analyzeScopes } from './syntax/scopes.ts';

export type { Access, PythonState };

export interface PrepareOptions {
  state: PythonState | undefined;
  catalog: Catalog;
  typeCheck: boolean;
  access: Access;
}

export type PreparedSnippet =
  | { ok: false; kind: 'syntax' | 'type'; message: string }
  | {
      ok: true;
      /** The input, normalised: what tracebacks show. */
      source: string;
      /** Feeds to run first. They call nothing on the host. */
      setup: string[];
      /** What Monty runs, with the line numbers of `source`. Its last expression is the result. */
      code: string;
      /** The state once `setup` and `code` have been fed. */
      state: PythonState;
      /** The model's own global names so far. Some may be unbound. */
      variables: string[];
      /** False only if two tool calls or timers can never be in flight together. */
      concurrent: boolean;
    };

export function prepareSnippet(input: string, options: PrepareOptions): PreparedSnippet {
  const source = normalizeSource(input);
  const before = options.state ?? EMPTY_STATE;
  const tree = parse(source);
  const scopes = tree && analyzeScopes(tree);
  if (scopes && options.typeCheck) {
    // `provides` must say yes to every name that the compatibility layer gives a script.
    const message = checkSnippet(source, scopes, {
      ...before,
      catalog: options.catalog,
      provides: () => false,
    });
    if (message !== undefined) return { ok: false, kind: 'type', message };
  }
  const own = [...(scopes?.module.bindings ?? [])].filter(([, all]) =>
    all.some((one) => one.type !== 'Alias'),
  );
  const variables = [...new Set([...before.variables, ...own.map(([name]) => name)])];
  const tools = [...new Set(source.match(/\w+/g))].filter(
    (name) => options.catalog.functions.has(name) && !before.tools.includes(name),
  );
  const setup = tools.length > 0 ? [tools.map((name) => `${name} = _mcm_tool("${name}")`).join('\n')] : [];
  const concurrent = before.concurrent || source.includes('asyncio');
  const state = { ...before, variables, tools: [...before.tools, ...tools], concurrent };
  return { ok: true, source, setup, code: source, state, variables, concurrent };
}
