import type { Catalog } from '../catalog/catalog.ts';
import { checkSnippet } from './check/check-snippet.ts';
import { gaps } from './gaps.ts';
import { normalizeSource } from './normalize-source.ts';
import { refreshFunctions } from './refresh-functions.ts';
import { Refusal } from './rewrite/rewriter.ts';
import { passUnchanged, type Rewritten, rewriteSnippet, type SnippetInput } from './rewrite-snippet.ts';
import { type Access, EMPTY_STATE, type PythonState } from './state.ts';
import { describeAt } from './syntax/lines.ts';
import { parse } from './syntax/parse.ts';
import { analyzeScopes, type Scopes } from './syntax/scopes.ts';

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

/** Whether a name means something to a script that has not defined it. */
const provides = (name: string): boolean => gaps().globals.has(name) || name === 'super';

function analyze(source: string): Scopes | undefined {
  // The rewrite marks its text with NULs, which no Python source may hold.
  const tree = source.includes('\0') ? undefined : parse(source);
  return tree && analyzeScopes(tree);
}

/** Earlier code is no reason to refuse a snippet. */
function rewriteAgain(input: Omit<SnippetInput, 'scopes'>): Rewritten | undefined {
  const scopes = analyze(input.source);
  try {
    return scopes && rewriteSnippet({ ...input, scopes });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Checks a snippet, and turns it into Python that means on Monty what it would on CPython. */
export function prepareSnippet(input: string, options: PrepareOptions): PreparedSnippet {
  const { catalog, access, state: before = EMPTY_STATE } = options;
  const source = normalizeSource(input);
  const context = { source, state: before, access, isTool: (name: string) => catalog.functions.has(name) };
  const scopes = analyze(source);
  let rewritten: Rewritten;
  try {
    rewritten = scopes
      ? refreshFunctions(rewriteSnippet({ ...context, scopes }), { ...context, scopes }, (text, state) =>
          rewriteAgain({ ...context, source: text, state }),
        )
      : passUnchanged(context);
  } catch (error) {
    if (error instanceof RangeError)
      return { ok: false, kind: 'syntax', message: 'The code is nested too deeply.' };
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, kind: error.kind, message: describeAt(source, error.offset, error.message) };
  }
  if (scopes && options.typeCheck) {
    const message = checkSnippet(source, scopes, { ...before, catalog, provides });
    if (message !== undefined) return { ok: false, kind: 'type', message };
  }
  const { variables, facts } = rewritten.state;
  return { ok: true, source, ...rewritten, variables, concurrent: facts.includes('concurrent') };
}
