import assert from 'node:assert/strict';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { localSandbox } from 'monty-code-mode';
import { delay, evaluate, newRepl, run, spy } from '../support/tools.ts';
import { watchedPool } from '../support/watched-pool.ts';

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

export async function manyWaiting({ isTimed }) {
  const { sandbox, workers } = watchedPool({ maxWorkers: 8 });
  const tools = { slow: spy(({ n }) => delay(1000).then(() => n * 2)) };
  const numbers = Array.from({ length: 1000 }, (_, n) => n);
  const [results, ms] = await timed(() =>
    Promise.all(numbers.map((n) => evaluate(`n = ${n}\nn + await slow(n=n)`, tools, { sandbox }))),
  );
  assert.deepEqual(
    results,
    numbers.map((n) => n * 3),
  );
  assert.equal(tools.slow.inputs.length, 1000);
  // Workers outlast their last script by far longer than this takes, so these are all that were started.
  assert.ok(workers().length <= 8, `${workers().length} workers`);
  assert.ok(!isTimed || ms < 5000, `took ${ms} ms`);
  return `1,000 conversations, each waiting on a 1 s tool, took ${ms} ms on ${workers().length} workers`;
}

export async function spinners({ isTimed }) {
  const sandbox = localSandbox({ maxWorkers: 4 });
  const repls = Array.from({ length: 8 }, () => newRepl({}, { sandbox }));
  const spinning = Promise.allSettled(repls.map((repl) => repl.run('while True: pass')));
  const loopDelay = monitorEventLoopDelay({ resolution: 1 });
  loopDelay.enable();
  const waits = [];
  for (let n = 0; n < 100; n++) {
    const [result, ms] = await timed(() => evaluate(`${n} + 1`, {}, { sandbox }));
    assert.equal(result, n + 1);
    waits.push(ms);
    await delay(10);
  }
  loopDelay.disable();
  await Promise.all(repls.map((repl) => repl.close()));
  assert.ok(
    (await spinning).every(({ status }) => status === 'rejected'),
    'the spinners ended before the quick scripts did',
  );
  const [first, ...rest] = waits;
  const stallMs = Math.round(loopDelay.max / 1e6);
  assert.ok(!isTimed || (first < 3000 && stallMs < 200), `waited ${first} ms, stalled ${stallMs} ms`);
  return `behind 8 spinning scripts on 4 workers, a quick one took ${first} ms and the next 99 at most ${Math.max(...rest)} ms; the event loop's longest stall was ${stallMs} ms`;
}

export async function fullQueue({ isTimed }) {
  const sandbox = localSandbox({ maxWorkers: 1, maxQueued: 20 });
  await evaluate('1', {}, { sandbox });
  const repls = Array.from({ length: 21 }, () => newRepl({}, { sandbox }));
  const spinning = Promise.allSettled(repls.map((repl) => repl.run('while True: pass')));
  const [output, ms] = await timed(() => run('1', {}, { sandbox }));
  await Promise.all([...repls.map((repl) => repl.close()), spinning]);
  assert.match(output.error.message, /busy.*maxQueued/);
  assert.ok(!isTimed || ms < 100, `took ${ms} ms`);
  return `refused in ${ms} ms with "${output.error.message}"`;
}
