import type { SandboxError } from '../sandbox/sandbox-error.ts';
import type { Engine } from './engine.ts';
import { limitError } from './limits.ts';
import type { RunCodeError } from './output.ts';

export function sandboxFailure({ failure, message }: SandboxError, { limits, warn }: Engine): RunCodeError {
  if (failure === 'cpu') return limitError('cpuMs', limits);
  if (failure === 'memory') return limitError('memoryBytes', limits);
  // Only the app's developer can mend this one, and they may never read the tool's output.
  if (failure === 'unavailable') warn(message);
  return { kind: failure === 'busy' ? 'limit' : 'crash', message };
}
