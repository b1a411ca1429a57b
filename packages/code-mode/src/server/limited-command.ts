import type { WorkerCommand } from '../sandbox/local/worker-process.ts';

/** The worker's own needs beside a script's: its stack, buffers and the allocator's slack. */
const HEADROOM_BYTES = 64 * 2 ** 20;

/** Only Linux counts mapped memory against the data limit. */
export const HAS_MEMORY_LIMIT = process.platform === 'linux';

/** A saved state brings its own memory limit into the worker, so ours has to come from the system. */
export function limitedCommand(workerPath: string, maxMemoryBytes: number): WorkerCommand {
  if (!HAS_MEMORY_LIMIT) return [workerPath, 'subprocess'];
  const kibibytes = Math.ceil((maxMemoryBytes + HEADROOM_BYTES) / 1024);
  const script = 'ulimit -c 0 && ulimit -d "$1" && exec "$0" subprocess';
  return ['/bin/sh', '-c', script, workerPath, String(kibibytes)];
}
