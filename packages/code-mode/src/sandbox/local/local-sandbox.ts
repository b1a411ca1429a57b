import { availableParallelism } from 'node:os';
import { checkOptions, isCount, isNonEmptyString, isPositiveInteger } from '../../util/check-options.ts';
import { type CodeModeSandbox, seal } from '../../util/opaque.ts';
import { montySandbox } from '../monty/monty-sandbox.ts';
import { findWorker } from './find-worker.ts';
import { WorkerPool } from './worker-pool.ts';

export interface LocalSandboxOptions {
  /** A `monty` 0.0.23 executable. Default: `MONTY_WORKER`, then Monty's platform package, then PATH. */
  workerPath?: string;
  /** Default: the number of cores, but at least 4 and at most 8. */
  maxWorkers?: number;
  /** New scripts that may wait for a worker; the next is refused at once. Default: 4,096. */
  maxQueued?: number;
}

/** A pool of Monty worker processes on this machine, which start when code first runs. */
export function localSandbox(options: LocalSandboxOptions = {}): CodeModeSandbox {
  checkOptions('localSandbox', options, {
    workerPath: isNonEmptyString,
    maxWorkers: isPositiveInteger,
    maxQueued: isCount,
  });
  const pool = new WorkerPool({
    findCommand: async () => [await findWorker(options.workerPath), 'subprocess'],
    maxWorkers: options.maxWorkers ?? Math.min(8, Math.max(4, availableParallelism())),
    maxQueued: options.maxQueued ?? 4096,
  });
  return seal('sandbox', montySandbox(pool));
}
