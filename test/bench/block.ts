// Measures one product on one task: node block.ts <ours|peer> <task|cold|throughput>
import assert from 'node:assert/strict';
import { residentMiB } from '../support/processes.ts';
import { medianMs, report } from './measure.ts';
import { products } from './products.ts';
import { tasks } from './tasks.ts';

const AT_ONCE = 32;
const [productName, taskName] = process.argv.slice(2);
const product = products[productName];
const task = { ...tasks, cold: tasks.trivial, throughput: tasks.oneCall }[taskName];
const { tools, expected } = task.setUp();
const check = (result) => assert.deepEqual(result, expected);

await product.loadSdk();
const loadedSdkAt = performance.now();
const runOn = await product.load();
const run = () => runOn(task, tools);

async function scriptsPerSecond(forMs: number) {
  const start = performance.now();
  let finished = 0;
  const lane = async () => {
    for (; performance.now() - start < forMs; finished++) check(await run());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return finished / ((performance.now() - start) / 1000);
}

if (taskName === 'cold') {
  check(await run());
  report({ ms: performance.now() - loadedSdkAt });
} else if (taskName === 'throughput') {
  await scriptsPerSecond(1500);
  const perSecond = await scriptsPerSecond(2000);
  report({ perSecond, peakMiB: process.platform === 'linux' ? residentMiB(process.pid, 'VmHWM') : null });
} else report({ ms: await medianMs(run, check) });
