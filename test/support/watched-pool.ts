import { localSandbox } from 'monty-code-mode';
import { workersOf } from './processes.ts';

/** A pool, and a way to list its workers apart from those of earlier pools. */
export function watchedPool(options) {
  const earlier = new Set(workersOf(process.pid));
  return {
    sandbox: localSandbox(options),
    workers: () => workersOf(process.pid).filter((pid) => !earlier.has(pid)),
  };
}
