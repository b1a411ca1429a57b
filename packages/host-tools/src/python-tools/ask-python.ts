import { runJob } from '../runner/run-job.ts';
import type { Limits } from '../runner/runner-options.ts';
import { quote } from '../runner/shell.ts';
import type { Job, Workplace } from '../runner/types.ts';
import bootstrap from './bootstrap.py?raw';
import decorator from './monty_tools.py?raw';
import decoders from './monty_tools_decoders.py?raw';
import docstrings from './monty_tools_docstrings.py?raw';
import main from './monty_tools_main.py?raw';
import pydantic from './monty_tools_pydantic.py?raw';
import schemas from './monty_tools_schemas.py?raw';
import signatures from './monty_tools_signatures.py?raw';
import values from './monty_tools_values.py?raw';

/** Each comes after those that it imports. */
const modules = {
  monty_tools: decorator,
  monty_tools_values: values,
  monty_tools_docstrings: docstrings,
  monty_tools_decoders: decoders,
  monty_tools_pydantic: pydantic,
  monty_tools_schemas: schemas,
  monty_tools_signatures: signatures,
  monty_tools_main: main,
};

const MAX_REPLY_BYTES = 2 ** 20;

/** Without a `name`, asks for the file's tools. */
export type Question = { file: string; name?: string; input?: unknown; state?: string };
export type Setup = Partial<Omit<Job, 'stdin'>>;
type Reply = { value: unknown } | { error: string } | { tooLarge: number };

function forPython(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // `value` has been through `toJSON` already, which spells a Buffer as an object.
  const original = this[key];
  if (original instanceof Uint8Array) return Buffer.from(original).toString('base64');
  return typeof value === 'bigint'
    ? Number.isSafeInteger(Number(value))
      ? Number(value)
      : String(value)
    : value;
}

function parseReply(stdout: string): Reply | undefined {
  try {
    // Anything before the last line is from a `sitecustomize`, which runs before we do.
    return JSON.parse(stdout.slice(stdout.lastIndexOf('\n') + 1));
  } catch {
    return undefined;
  }
}

export async function askPython(
  workplace: Workplace,
  question: Question,
  { script = '', ...setup }: Setup,
  options: { limits: Limits; abortSignal?: AbortSignal },
): Promise<unknown> {
  const request = {
    ...question,
    modules,
    maxReplyBytes: MAX_REPLY_BYTES,
    maxErrorChars: options.limits.maxOutputChars,
  };
  const job = {
    ...setup,
    // HOME is in the work folder, so a user base left to default would import what the model wrote.
    script: `${script}\n[[ $PYTHONUSERBASE ]] || export PYTHONNOUSERSITE=1\nexec "$python" -B -c ${quote(bootstrap)}`,
    stdin: JSON.stringify(request, forPython),
  };
  const { stdout, stderr, exitCode, stopped } = await runJob(workplace, job, {
    ...options,
    maxStdoutChars: 4 * MAX_REPLY_BYTES,
  });
  // A reply counts even if a thread then kept the process alive until the timeout: the work was done.
  const reply = parseReply(stdout.text());
  const printed = stderr.length > 0 ? `\nIt printed:\n${stderr.text().trimEnd()}` : '';
  if (!reply)
    throw new Error(`${stopped ?? `Python exited with code ${exitCode} before it replied.`}${printed}`);
  if ('error' in reply) throw new Error(reply.error + printed);
  if ('tooLarge' in reply) {
    throw new Error(
      `The function ran, but its reply has ${reply.tooLarge} bytes and the limit is 1 MiB. ` +
        'Ask for less, or have it write a file and return the path.',
    );
  }
  return reply.value;
}
