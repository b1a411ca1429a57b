import { hostEnvironment } from '../environment.ts';
import { findInterpreter, type Interpreter } from '../interpreter.ts';
import type { Limits } from '../runner-options.ts';
import { bashCommand, prologue } from '../shell.ts';
import type { Launch, LaunchRequest } from '../types.ts';
import supervisor from './supervise.py?raw';

/** Without Python there is only the process group to kill, which a daemon can leave. */
export const supervised = (command: string[], limits: Limits, interpreter?: Interpreter): string[] =>
  interpreter
    ? [interpreter.executable, '-I', '-S', '-c', supervisor, String(limits.maxProcesses), ...command]
    : command;

export async function unisolated({ job, settings }: LaunchRequest): Promise<Launch> {
  const interpreter = job.interpreter ?? (await findInterpreter(settings.python));
  const script = prologue(settings.limits, interpreter?.executable ?? 'python3') + job.script;
  return {
    command: supervised(bashCommand(script), settings.limits, interpreter),
    env: hostEnvironment(settings, interpreter),
  };
}
