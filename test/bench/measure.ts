import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median time of `run`, in ms, over `forMs` and at least five runs, after warming up for as long. */
export async function medianMs(run: () => Promise<unknown>, check: (result: unknown) => void, forMs = 1000) {
  async function sample() {
    const times = [];
    for (const until = performance.now() + forMs; times.length < 5 || performance.now() < until; ) {
      const start = performance.now();
      const result = await run();
      times.push(performance.now() - start);
      check(result);
    }
    return times;
  }
  await sample();
  return median(await sample());
}

/** Runs a script of this folder in a process of its own, so that nothing carries over, and reads its JSON. */
export function inOwnProcess(script: string, ...args: string[]) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ['--no-warnings', path, ...args], { encoding: 'utf8' }));
}

export function report(figures: object): void {
  process.stdout.write(JSON.stringify(figures), () => process.exit(0));
}
