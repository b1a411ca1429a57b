import { isInternalName } from '../internal-name.ts';
import { hints } from './hints.ts';

/** How `exceptions.py` marks a native exception that carries one of the script's own. */
const CARRIED = /^([\s\S]*) \[_mcm_ (\S+) \d+\]$/;

/** Whether an error only ends the script, as `sys.exit(0)` and `raise SystemExit` do. */
export function isCleanExit({ type, message }: { type: string; message: string }): boolean {
  const code = CARRIED.exec(message)?.[1];
  return (
    type === 'SystemExit' && (code === undefined ? message === '' : ['', '0', 'None', 'False'].includes(code))
  );
}

/** Undefined for a lambda, the top level or a function of ours. */
function nameAsWritten(name: string | undefined): string | undefined {
  const written = name?.replace(/^(_mcm_(in|part)_)+/, '') ?? '';
  return /^\w+$/.test(written) && !isInternalName(written) ? written : undefined;
}

/**
 * A traceback, outermost frame first, in which a generator's step and a part of a long block have their function's
 * name. The frame that only calls such a part is left out.
 */
export const framesAsWritten = <Frame extends { functionName?: string | undefined }>(
  frames: Frame[],
): Frame[] =>
  frames
    .filter((_, at) => !frames[at + 1]?.functionName?.startsWith('_mcm_part_'))
    .map((frame) => ({ ...frame, functionName: nameAsWritten(frame.functionName) }));

/** An error as CPython would report it, with a hint where Monty's text would mislead. */
export function explainError(
  error: { type: string; message: string },
  sourceLine: string | undefined,
): { type: string; message: string; hint?: string } {
  const [, text = error.message, type = error.type] = CARRIED.exec(error.message) ?? [];
  const message = text.replace(/\b_mcm_(?:in_|\w+?__)(\w+)/g, '$1');
  const summary = `${type}: ${message.slice(0, 1000)}`;
  const hint = hints.find(
    (each) => each.error.test(summary) && (each.line?.test(sourceLine ?? '') ?? true),
  )?.hint;
  return hint === undefined ? { type, message } : { type, message, hint };
}
