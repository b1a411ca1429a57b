import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { memoryStore } from 'monty-code-mode';
import { z } from 'zod';
import { residentMiB } from '../support/processes.ts';
import { delay, newRepl } from '../support/tools.ts';
import { watchedPool } from '../support/watched-pool.ts';

const CONVERSATIONS_AT_ONCE = 20;
const SNIPPETS_EACH = 25;
const MAX_WORKERS = 4;

/** Each adds `n` to the conversation's list, and ends on the list. */
const SNIPPETS = {
  plain: (n) => `seen.append(${n})\nseen`,
  call: (n) => `seen.append(await echo(n=${n}))\nseen`,
  gather: (n) => `a, b = await asyncio.gather(echo(n=${n}), echo(n=-${n}))\nseen.append(a)\nseen`,
  aborted: (n) => `seen.append(await echo(n=${n}))\nwhile True: await asyncio.sleep(1)`,
  spins: (n) => `seen.append(await echo(n=${n}))\nwhile True: pass`,
  hoards: (n) => `seen.append(${n})\n"a" * 10**10`,
};
const kinds = fc.oneof(
  ...Object.entries({ plain: 35, call: 35, gather: 25, aborted: 3, spins: 1, hoards: 1 }).map(
    ([kind, weight]) => ({
      weight,
      arbitrary: fc.constant(kind),
    }),
  ),
);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

export async function chaos({ snippets }) {
  const { sandbox, workers } = watchedPool({ maxWorkers: MAX_WORKERS });
  const options = { sandbox, store: memoryStore({ maxBytes: 8 * 2 ** 20 }), limits: { cpuMs: 400 } };
  const plan = await fc.sample(kinds, { seed: 1, numRuns: snippets });
  const tally = { done: 0, crash: 0, limit: 0, aborted: 0, kills: 0 };
  let next = 0;

  async function converse(until: number) {
    const ran = new Set();
    let repeated: number;
    const execute = async ({ n }) => {
      if (ran.has(n)) repeated = n;
      ran.add(n);
      return n % 3 === 0 ? delay(3).then(() => n) : n;
    };
    const repl = newRepl(
      { echo: { inputSchema: z.object({ n: z.number() }), execute } },
      { ...options, preamble: 'seen = []' },
    );
    const seen = [];
    for (let turn = 0; turn < SNIPPETS_EACH && next < until; turn++) {
      const kind = plan[next];
      const n = ++next;
      const abortSignal = kind === 'aborted' ? AbortSignal.timeout(n % 20) : undefined;
      const output = await repl
        .run(SNIPPETS[kind](n), { abortSignal })
        .catch((error) => assert.equal(error, abortSignal.reason));
      assert.equal(repeated, undefined, 'a call was repeated');
      const outcome = output === undefined ? 'aborted' : (output.error?.kind ?? 'done');
      const allowed = { aborted: 'aborted', spins: 'limit', hoards: 'limit' }[kind] ?? 'done';
      assert.ok(outcome === allowed || outcome === 'crash', `${kind}: ${JSON.stringify(output)}`);
      assert.equal(output?.notes, undefined);
      if (outcome === 'done') assert.deepEqual(output.result, seen.push(n) && seen);
      for (const each of output ? [n, -n] : []) {
        assert.equal(
          output.calls.some(({ input }) => input.n === each),
          ran.has(each),
          'the calls that ran are not those listed',
        );
      }
      tally[outcome]++;
    }
    await repl.close();
  }

  let mostWorkers = 0;
  const killer = setInterval(() => {
    const alive = workers();
    mostWorkers = Math.max(mostWorkers, alive.length);
    try {
      if (alive.length > 0) process.kill(alive[tally.kills++ % alive.length], 'SIGKILL');
    } catch {
      // It had just ended by itself.
    }
  }, 150);

  const samples = [];
  try {
    for (let quarter = 1; quarter <= 4; quarter++) {
      const until = (snippets * quarter) / 4;
      const lane = async () => {
        while (next < until) await converse(until);
      };
      await Promise.all(Array.from({ length: CONVERSATIONS_AT_ONCE }, lane));
      await delay(50);
      collectGarbage();
      samples.push({
        heapMiB: Math.round(process.memoryUsage().heapUsed / 2 ** 20),
        residentMiB: Math.round(residentMiB(process.pid, 'VmRSS')),
        handles: readdirSync('/proc/self/fd').length,
      });
    }
  } finally {
    clearInterval(killer);
  }

  const series = (name) => samples.map((sample) => sample[name]);
  const summary = `${JSON.stringify(tally)}; by quarter, heap ${series('heapMiB')} MiB, resident with workers ${series('residentMiB')} MiB, handles ${series('handles')}; at most ${mostWorkers} workers`;
  const [, second, , last] = samples;
  assert.ok(
    Object.values(tally).every((count) => count > 0),
    `some fault never happened: ${summary}`,
  );
  assert.ok(mostWorkers <= MAX_WORKERS, summary);
  assert.ok(last.heapMiB <= second.heapMiB + 10, summary);
  assert.ok(last.residentMiB <= second.residentMiB * 1.3, summary);
  assert.ok(last.handles <= second.handles + 3 * MAX_WORKERS, summary);
  return `${snippets} snippets: ${summary}`;
}
