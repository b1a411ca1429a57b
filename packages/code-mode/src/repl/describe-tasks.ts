import type { TaskReport } from '../sandbox/monty/index.ts';
import { abbreviate } from '../util/cut-text.ts';
import { unawaitedError } from './describe-error.ts';
import type { RunCodeError } from './output.ts';

const ADVICE = 'Await every task, or `await asyncio.gather(*tasks)`, before the snippet ends.';

/** What the model must be told of calls and tasks that its snippet left undone. */
export function describeTasks(
  unawaited: string[],
  tasks: TaskReport | undefined,
): { error?: RunCodeError; notes: string[] } {
  const notes = (tasks?.unseenFailures ?? [])
    .slice(0, 3)
    .map((text) => `A task failed, and nothing awaited it: ${abbreviate(text, 200)}`);
  if (tasks?.unstarted) {
    const message = `${tasks.unstarted} task(s) were never awaited, so they did not run. ${ADVICE}`;
    return { error: { kind: 'runtime', message }, notes };
  }
  if (tasks?.unfinished)
    notes.push(`${tasks.unfinished} task(s) were stopped before they finished. ${ADVICE}`);
  if (unawaited.length === 0) return { notes };
  if (!tasks?.hasCancelled && !tasks?.unfinished) return { error: unawaitedError(unawaited), notes };
  const names = [...new Set(unawaited)].map((name) => abbreviate(name, 80)).join(', ');
  return {
    notes: [...notes, `Some calls never started, because they were cancelled or not awaited: ${names}.`],
  };
}
