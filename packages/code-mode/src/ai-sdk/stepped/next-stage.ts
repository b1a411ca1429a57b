import type { CallOutcome } from '../../repl/call-outcome.ts';
import type { StoredRecord } from '../../store/records.ts';
import { errorMessage } from '../../util/error-message.ts';
import { refusedOutput } from '../conversation.ts';
import { summarizeTraffic } from '../nested-traffic.ts';
import { collectOutcomes } from './collect-outcomes.ts';
import type { PendingScript } from './history-reader.ts';
import { Refusal } from './refusal.ts';
import { runStage, type StageRun, type StoppedStage } from './run-stage.ts';
import { PATIENCE_MARGIN_MS, type Stage } from './script-journal.ts';

export interface Resumption {
  pending: PendingScript;
  /** The stage that the history has reached. */
  current: StoredRecord<Stage>;
  /** Whether this request wrote the end of the history itself. */
  isOwnHistory: boolean;
}

/** The stage to show next, made by this request or by one that got there first; nothing while a call waits. */
export async function nextStage(
  run: StageRun,
  { pending, current, isOwnHistory }: Resumption,
): Promise<{ index: number; stage: StoppedStage } | undefined> {
  const { journal } = run;
  const { data: stage, payload: interpreter } = current;
  const index = pending.stage ?? 0;
  const isShown = pending.stage !== undefined;
  if (stage.phase === 'ended' || (stage.phase === 'paused' && !isShown)) return { index, stage };

  let outcomes: Map<string, CallOutcome> | undefined = new Map();
  if (stage.phase === 'paused')
    outcomes = await collectOutcomes(run, stage, { ...pending, isOwn: isOwnHistory });
  if (!outcomes) return undefined;
  if (stage.passed || !(await journal.claimStage(index + 1))) return follow(run, index + 1);

  // A queued script starts from wherever the scripts that ran meanwhile have left the REPL.
  const from =
    stage.phase === 'queued' ? { ...stage, previous: pending.latestState ?? stage.previous } : stage;
  let next: StoppedStage;
  try {
    next = await runStage(run, { index: index + 1, base: from }, { stage, interpreter, outcomes });
  } catch (error) {
    // Without a next stage, a retry of this request would wait for one.
    const output = refusedOutput(`The script was interrupted: ${errorMessage(error)}`, {
      calls: summarizeTraffic(pending.calls),
    });
    await journal.writeStage(index + 1, { ...from, phase: 'ended', output }).catch(() => {});
    throw error;
  }
  try {
    if (next.phase === 'ended') await journal.writeStage(index + 1, next);
    await journal.passStage(index, { ...from, previous: next.previous });
  } catch {
    // These writes only serve replays, which the claims keep harmless without them.
  }
  return { index: index + 1, stage: next };
}

async function follow(
  { journal, setup, abortSignal }: StageRun,
  index: number,
): Promise<{ index: number; stage: StoppedStage }> {
  const { wallMs } = setup.settings.engine.limits;
  const stage = await journal.awaitStage(index, wallMs + PATIENCE_MARGIN_MS, abortSignal);
  if (!stage || stage.phase === 'queued')
    throw new Refusal('another request has resumed it, and left no result');
  return { index, stage };
}
