import type { CallOutcome } from '../../repl/call-outcome.ts';
import type { RunCodeError, RunCodeOutput } from '../../repl/output.ts';
import { saveCall } from '../../repl/pending-call.ts';
import { sandboxFailure } from '../../repl/sandbox-failure.ts';
import { Script } from '../../repl/script.ts';
import { SandboxError } from '../../sandbox/sandbox-error.ts';
import { RecordError } from '../../store/record-error.ts';
import { errorMessage } from '../../util/error-message.ts';
import type { Conversation } from '../conversation.ts';
import type { ScriptJournal, Stage, StageBase } from './script-journal.ts';
import type { Setup } from './setup.ts';

export interface StageRun {
  setup: Setup;
  conversation: Conversation;
  journal: ScriptJournal;
  abortSignal: AbortSignal | undefined;
}

export type StoppedStage = Exclude<Stage, { phase: 'queued' }>;

const CALLS_PER_ARCHIVE = 20;

/** Starts a script, or resumes it with the outcomes of its batch, and runs it to its next stop. */
export async function runStage(
  run: StageRun,
  next: { index: number; base: StageBase },
  from?: { stage: Stage; interpreter: Uint8Array; outcomes: Map<string, CallOutcome> },
): Promise<StoppedStage> {
  const { setup, conversation, abortSignal } = run;
  const { toolCallId, input, grant, previous, archives } = next.base;
  const base: StageBase = {
    kind: 'script',
    toolCallId,
    input,
    grant,
    archives,
    previous: input.restart ? undefined : previous,
  };
  const toolbox = await setup.toolbox(grant.functions);
  const context = { engine: setup.settings.engine, toolbox, records: conversation.records, abortSignal };
  const saved = from?.stage.phase === 'paused' ? from.stage.script : undefined;
  const script = saved
    ? new Script(context, saved, from?.interpreter)
    : await Script.start(context, { ...input, toolCallId, state: previous });
  try {
    if (from) await deliver(script, from.outcomes);
    for (await script.advance(); !script.hasEnded; await script.advance()) {
      const paused = script.calls.canStart ? await pause(run, script, next.index, base) : await script.wait();
      if (paused) return paused;
    }
    const output = await withArchivedCalls(run.journal, base, script.output());
    return { ...base, phase: 'ended', output: await conversation.remember(output) };
  } finally {
    script.close();
  }
}

/** Replays the time that the batch took, so that a timer which was due before a call ended fires first. */
async function deliver(script: Script, outcomes: Map<string, CallOutcome>): Promise<void> {
  const { clock } = script;
  const pausedAtMs = clock.nowMs;
  const settled = script.calls.active.map((call) => ({
    call,
    outcome: outcomes.get(call.toolCallId) as CallOutcome,
  }));
  const endMs = pausedAtMs + Math.max(0, ...settled.map(({ outcome }) => outcome.durationMs));
  const advance = async (): Promise<void> => {
    await script.advance();
    // A new call cannot go out until this batch has ended, so its timeout must not run until then.
    if (script.calls.canStart) clock.postponeNewTimers(Math.max(0, endMs - clock.nowMs));
  };
  for (const { call, outcome } of settled.sort((a, b) => a.outcome.durationMs - b.outcome.durationMs)) {
    const endedAtMs = pausedAtMs + outcome.durationMs;
    while (!script.hasEnded && clock.nextDueMs !== undefined && clock.nextDueMs <= endedAtMs) {
      clock.skipTo(clock.nextDueMs);
      await advance();
    }
    clock.skipTo(endedAtMs);
    script.settle(call, outcome);
    if (clock.nextDueMs !== undefined) await advance();
  }
}

/** A batch goes out only once the script is stored. Otherwise the script fails, and this resolves to nothing. */
async function pause(
  run: StageRun,
  script: Script,
  index: number,
  base: StageBase,
): Promise<StoppedStage | undefined> {
  const ended = script.calls.record();
  const calls = script.calls.takeBatch();
  try {
    if (ended.length >= CALLS_PER_ARCHIVE) {
      await run.journal.archiveCalls(index, ended);
      script.calls.handOver(ended);
      base.archives = [...(base.archives ?? []), index];
    }
    const { script: saved, interpreter } = await script.save();
    const { spareChars } = script.calls;
    const stage: StoppedStage = {
      ...base,
      phase: 'paused',
      batch: calls.map(saveCall),
      spareChars,
      script: saved,
    };
    await run.journal.writeStage(index, stage, interpreter);
    return stage;
  } catch (error) {
    run.abortSignal?.throwIfAborted();
    for (const call of calls) script.calls.withdraw(call);
    return script.fail(pauseFailure(error, run.setup));
  }
}

async function withArchivedCalls(
  journal: ScriptJournal,
  { archives = [] }: StageBase,
  output: RunCodeOutput,
): Promise<RunCodeOutput> {
  try {
    return { ...output, calls: [...(await journal.archivedCalls(archives)), ...output.calls] };
  } catch (error) {
    const note = `Earlier calls ran too, and cannot be listed, because ${errorMessage(error)}.`;
    return { ...output, notes: [...(output.notes ?? []), note] };
  }
}

function pauseFailure(error: unknown, { settings }: Setup): RunCodeError {
  if (error instanceof SandboxError) return sandboxFailure(error, settings.engine);
  if (!(error instanceof RecordError)) throw error;
  return { kind: 'crash', message: `The script was stopped before its next call, because ${error.message}.` };
}
