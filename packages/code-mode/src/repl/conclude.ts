import type { BridgedSession } from '../sandbox/monty/index.ts';
import { SandboxError } from '../sandbox/sandbox-error.ts';
import { unawaitedSkillsQuery } from '../skills/skill-source.ts';
import { errorMessage } from '../util/error-message.ts';
import { describeTasks } from './describe-tasks.ts';
import type { ScriptContext } from './engine.ts';
import type { RunCodeEnding, RunCodeError } from './output.ts';
import type { ScriptOrigin } from './plan-script.ts';
import { emptySnapshot, type ReplState, saveSnapshot } from './snapshot.ts';
import type { StoredInterpreter } from './stored-interpreter.ts';

/** How a script ended, and where that leaves the conversation. */
export interface Conclusion {
  ending: RunCodeEnding;
  state: string | undefined;
  variables: Record<string, string>;
  notes: string[];
}

const MAX_KEPT_SOURCE_CHARS = 100_000;

/** For a script whose code ran to its end or raised: its REPL is the conversation's next. */
export async function concludeWithState(
  context: ScriptContext,
  script: {
    origin: ScriptOrigin;
    startedFrom: StoredInterpreter | undefined;
    session: BridgedSession;
    repl: ReplState;
    names: string[];
  },
  ending: RunCodeEnding,
): Promise<Conclusion> {
  const { origin, startedFrom, session, repl, names } = script;
  if (context.isThrowaway) return { ending, state: undefined, variables: {}, notes: [] };
  let finalEnding = ending;
  try {
    const question = { variables: names, otherUnawaited: unawaitedSkillsQuery(repl.python) };
    const usesAsyncio = repl.python?.facts.includes('concurrent');
    const isTrivial = names.length === 0 && context.toolbox.catalog.functions.size === 0 && !usesAsyncio;
    const { interpreter, unawaited, variables, tasks } = await session.saveAndReport(
      isTrivial ? undefined : question,
    );
    session.close();
    const hasUnawaited = unawaited.length > 0 || tasks !== undefined;
    const { error, notes } = describeTasks(unawaited, tasks);
    if (error && ending.status === 'done') finalEnding = { status: 'error', error };
    const next: ReplState = { ...repl, sources: reachableSources(repl), variables, hasUnawaited };
    const from = { token: origin.continues ? origin.token : undefined, interpreter: startedFrom };
    const state = await saveSnapshot(context.records, { repl: next, interpreter }, from);
    return { ending: finalEnding, state, variables, notes: [...origin.notes, ...notes] };
  } catch (error) {
    context.abortSignal?.throwIfAborted();
    const tooLarge = error instanceof SandboxError && error.failure === 'memory';
    const reason = tooLarge ? 'they are too large for memoryBytes' : errorMessage(error).replace(/\.$/, '');
    const note = `This snippet's variables were not saved, so the next starts from those before it: ${reason}.`;
    const kept = await keepOrigin(context, origin);
    return { ...kept, ending: finalEnding, notes: [...origin.notes, note] };
  }
}

/** For a script that was refused, stopped or lost: the conversation stays where it was. */
export async function concludeWithoutState(
  context: ScriptContext,
  origin: ScriptOrigin,
  error: RunCodeError,
): Promise<Conclusion> {
  return { ...(await keepOrigin(context, origin)), ending: { status: 'error', error }, notes: origin.notes };
}

async function keepOrigin(
  { records }: ScriptContext,
  { token, restart, variables }: ScriptOrigin,
): Promise<Pick<Conclusion, 'state' | 'variables'>> {
  if (!restart) return { state: token, variables };
  // We save an empty REPL, because otherwise the next snippet would find the token from before the restart.
  return { state: await saveSnapshot(records, emptySnapshot()).catch(() => token), variables };
}

/** Only code that defines a function can be in a later traceback. */
function reachableSources({ sources }: ReplState): ReplState['sources'] {
  const kept: ReplState['sources'] = {};
  let chars = 0;
  for (const [input, source] of Object.entries(sources).reverse()) {
    if (!/\b(def|lambda)\b/.test(source)) continue;
    chars += source.length;
    if (chars > MAX_KEPT_SOURCE_CHARS) break;
    kept[Number(input)] = source;
  }
  return kept;
}
