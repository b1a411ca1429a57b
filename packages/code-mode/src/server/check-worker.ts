import type { WorkerPool } from '../sandbox/local/worker-pool.ts';
import { montySandbox } from '../sandbox/monty/monty-sandbox.ts';

/** Runs a line of Python, so that a server whose workers cannot start never reports itself healthy. */
export async function checkWorker(pool: WorkerPool, memoryBytes: number): Promise<void> {
  const options = { state: undefined, bootstrap: 'pass', memoryBytes, cpuMs: 10_000, onPrint() {} };
  const session = montySandbox(pool).open(options);
  try {
    await session.run([], '1');
  } finally {
    session.close();
  }
}
