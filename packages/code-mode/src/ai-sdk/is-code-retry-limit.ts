import type { StepResult, ToolSet } from 'ai';
import { isPositiveInteger } from '../util/check-options.ts';
import { isRunCodeOutput } from './marks.ts';
import { RUN_CODE } from './select-tools.ts';

type Steps = readonly { content: readonly Pick<StepResult<ToolSet>['content'][number], 'type'>[] }[];

/**
 * A `stopWhen` condition: the last `count` snippets all failed.
 * @example stopWhen: [isStepCount(10), isCodeRetryLimit(3)]
 */
export function isCodeRetryLimit(count: number): (options: { steps: Steps }) => boolean {
  if (!isPositiveInteger.test(count)) {
    throw new TypeError(`isCodeRetryLimit: "count" must be ${isPositiveInteger.expected}, but is ${count}.`);
  }
  return ({ steps }) => {
    const failures = steps
      .flatMap((step) => step.content as StepResult<ToolSet>['content'])
      .flatMap((part) => {
        if (!('toolName' in part) || part.toolName !== RUN_CODE) return [];
        if (part.type === 'tool-error') return true;
        return part.type === 'tool-result' && isRunCodeOutput(part.output)
          ? part.output.status === 'error'
          : [];
      });
    return failures.length >= count && failures.slice(-count).every(Boolean);
  };
}
