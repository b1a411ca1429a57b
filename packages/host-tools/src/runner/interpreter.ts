import source from './describe_interpreter.py?raw';
import { complaint, findProgram, runProgram } from './find-program.ts';
import { remember } from './remember.ts';

export type Interpreter = { executable: string; paths: string[]; userBase: string };

/** Only the interpreter knows where it lives: `python3` is often a version manager's shim. */
const describe = remember(async (program): Promise<Interpreter> => {
  try {
    // `-c` puts the current folder on the import path; a `json.py` there must not be run.
    const code = `import sys; del sys.path[0]\n${source}`;
    const { stdout } = await runProgram(program, ['-E', '-c', code], { timeout: 30_000 });
    return JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  } catch (cause) {
    throw new Error(`${program} does not run as Python 3: ${complaint(cause)}`, { cause });
  }
});

export async function requireInterpreter(python = 'python3'): Promise<Interpreter> {
  const program = findProgram(python);
  if (program) return describe(program);
  throw new Error(`"${python}" was not found. Install Python 3.9 or later, or set the "python" option.`);
}

/** The terminal works without Python, unless one was asked for. */
export const findInterpreter = (python: string | undefined): Promise<Interpreter | undefined> =>
  python === undefined ? requireInterpreter().catch(() => undefined) : requireInterpreter(python);
