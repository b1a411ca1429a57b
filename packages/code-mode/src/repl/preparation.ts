import {
  isInternalName,
  type PreparedSnippet,
  type PythonState,
  prepareSnippet,
} from 'monty-code-mode-python';
import type { Catalog } from '../catalog/catalog.ts';
import { rewriteSnippet } from '../platform.ts';
import type { Skill } from '../skills/read-skills.ts';
import type { ScriptContext } from './engine.ts';
import type { RunCodeError } from './output.ts';

/** The options that bring Python of the app's into a REPL. */
export type AppOption = 'preamble' | 'inputs' | 'skills';

export type Snippet = Extract<PreparedSnippet, { ok: true }> & {
  /** It is the app's code, and runs before the model's. */
  isPreamble?: boolean;
  /** Where the app's code comes from. Default: `preamble`. */
  option?: AppOption;
  /** The app's code stays out of tracebacks unless this is set. */
  isTraced?: boolean;
};

/** Thrown to end a preparation: nothing may run. */
export class NotPrepared extends Error {
  readonly refusal: RunCodeError;

  constructor(refusal: RunCodeError) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function appCodeError(
  option: AppOption | undefined = 'preamble',
  { message }: { message: string },
  warn: (message: string) => void,
): RunCodeError {
  warn(`The "${option}" option fails, so no snippet can run: ${message}`);
  return { kind: 'crash', message: `The app's ${option} failed, so your code did not run:\n${message}` };
}

/** Compiles the snippets of one script, each against the state that those before it leave. */
export class Preparation {
  readonly context: ScriptContext;
  readonly snippets: Snippet[] = [];
  state: PythonState | undefined;
  /** What the snippets that are not in `snippets` yet need to have run first. */
  readonly #setup: string[] = [];
  readonly #catalog: Catalog;

  constructor(context: ScriptContext, state: PythonState | undefined, skills: Skill[]) {
    const { catalog } = context.toolbox;
    const names = skills.flatMap(({ functions }) => functions.map(({ name }) => name));
    // A misspelt skill gets a suggestion, as a misspelt tool does.
    this.#catalog = {
      ...catalog,
      nearest: (name, others = []) => catalog.nearest(name, [...names, ...others]),
    };
    this.context = context;
    this.state = state;
  }

  async prepare(source: string): Promise<PreparedSnippet> {
    const { sandbox, typeCheck, os } = this.context.engine;
    const catalog = this.#catalog;
    const options = { catalog, typeCheck, access: os.access, state: this.state };
    const prepared = await (sandbox.dialect
      ? sandbox.dialect.prepareSnippet(source, options)
      : prepareSnippet(source, options, (job) => rewriteSnippet(job, sandbox, catalog)));
    if (prepared.ok) {
      this.state = prepared.state;
      this.#setup.push(...prepared.setup);
    }
    return prepared;
  }

  async appCode(source: string, option: AppOption): Promise<Snippet> {
    const prepared = await this.prepare(source);
    if (!prepared.ok) throw new NotPrepared(appCodeError(option, prepared, this.context.engine.warn));
    return { ...prepared, isPreamble: true, option };
  }

  /**
   * Queues snippets to run. The first gets all the pending setup code, so they need not be in the order in which they
   * were prepared.
   */
  add(...snippets: Snippet[]): void {
    for (const snippet of snippets) {
      const state = this.state ?? snippet.state;
      const variables = state.variables.filter((name) => !isInternalName(name));
      this.snippets.push({ ...snippet, setup: this.#setup.splice(0), state, variables });
    }
  }
}
