import type { LanguageModelV4 } from '@ai-sdk/provider';
import { type Approach, approaches } from './approaches.ts';
import { type Attempt, attempt, sum } from './attempt.ts';
import { markdownTable } from './markdown-table.ts';
import { type Task, tasks } from './tasks.ts';

export interface Score {
  approach: string;
  attempts: Attempt[];
  /** Attempts that threw, as when the provider is down. They say nothing of the model, so they are not scored. */
  errors: number;
}

export async function scoreModel(
  modelFor: (task: Task, approach: Approach) => LanguageModelV4,
  runs: number,
  log: (line: string) => void,
): Promise<Score[]> {
  const scores: Score[] = [];
  for (const approach of approaches) {
    const score: Score = { approach: approach.name, attempts: [], errors: 0 };
    for (const task of tasks.flatMap((task) => Array<Task>(runs).fill(task))) {
      const label = `${approach.name}: ${task.name}`;
      try {
        const result = await attempt(task, approach, modelFor(task, approach));
        score.attempts.push(result);
        const mismatch = `${JSON.stringify(result.reply.slice(-200))} for ${JSON.stringify(task.expected())}`;
        log(result.isCorrect ? `right  ${label}` : `wrong  ${label}: ${mismatch}`);
      } catch (error) {
        score.errors++;
        log(`error  ${label}: ${error instanceof Error ? error.message : error}`);
      }
    }
    scores.push(score);
  }
  return scores;
}

export const scoreTable = (scores: Score[]): string =>
  markdownTable(
    ['Approach', 'Right', 'Errors', 'Round trips', 'Input tokens', 'Output tokens'],
    scores.map(({ approach, attempts, errors }) => [
      approach,
      `${attempts.filter(({ isCorrect }) => isCorrect).length} of ${attempts.length}`,
      errors,
      sum(attempts.map(({ requests }) => requests.length)),
      sum(attempts.map(({ inputTokens }) => inputTokens)),
      sum(attempts.map(({ outputTokens }) => outputTokens)),
    ]),
  );
