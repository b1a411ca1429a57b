import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { jsonSchema, tool } from 'ai';
import { newRepl } from '../../../../test/support/tools.ts';
import { type DifferenceKind, kindOf } from './kinds.ts';

interface Outcome {
  stdout: string;
  /** The arguments of the tool's calls. */
  calls: number[];
  /** The class of the error that ended the snippet. */
  raised: string | null;
  /** Its text, which need not match. */
  message: string;
}

export interface Difference {
  /** The snippets up to the one that differs. */
  sources: string[];
  cpython: Outcome;
  here: Outcome;
}

export type Verdict =
  { type: 'same' | 'unsupported' | 'discarded'; message?: string } | ({ type: DifferenceKind } & Difference);

/** Endless recursion, the repr of a list that holds itself, and numbers beyond 53 bits. See docs/python.md. */
const OUT_OF_RANGE = /\[\.\.\.\]|RecursionError|MemoryError|OverflowError|\d{16}(?<!\.\d+)|e\+\d\d|\binf\b/;
const MESSAGE = /"message": "(\\.|[^"\\])*"/g;
/** A default `repr` holds an address, and on CPython the module too. Those of functions and generators differ more. */
const withoutAddresses = (text: string) =>
  text
    .replace(/<(function|generator object)(?:[^<>]|<\w+>)*>/g, '<$1>')
    .replace(/<(?:__main__\.)?([\w.]+) object at 0x[\da-f]+>/g, '<$1 object>');
const SAYS_UNSUPPORTED = /^NotImplementedError|not (yet )?supported here|is not available/;

function startCPython() {
  const script = fileURLToPath(new URL('./cpython.py', import.meta.url));
  const child = spawn('python3', ['-X', 'utf8', script], { stdio: ['pipe', 'pipe', 'inherit'] });
  return {
    stdin: child.stdin,
    answers: createInterface(child.stdout)[Symbol.asyncIterator](),
    ended: once(child, 'exit'),
  };
}

/** Runs conversations on one CPython process and through `createRepl`, one at a time. */
export class Comparer {
  #python = startCPython();

  /** Undefined for a conversation that is too large to compare. */
  async #onCPython(sources: string[]): Promise<Outcome[] | undefined> {
    this.#python.stdin.write(`${JSON.stringify(sources)}\n`);
    const { value: line } = await this.#python.answers.next();
    if (line === undefined) {
      const [, signal] = await this.#python.ended;
      if (signal !== 'SIGPROF') throw new Error(`CPython ended on:\n${sources.join('\n---\n')}`);
      this.#python = startCPython();
      return undefined;
    }
    return line.length > 20_000 || OUT_OF_RANGE.test(line.replace(MESSAGE, ''))
      ? undefined
      : (JSON.parse(withoutAddresses(line)) ?? undefined);
  }

  async compare(sources: string[], typeCheck: boolean): Promise<Verdict> {
    let calls: number[] = [];
    const echo = tool({
      inputSchema: jsonSchema<{ value: number }>({ type: 'object', properties: { value: {} } }),
      execute: ({ value }) => calls[calls.push(value) - 1],
    });
    const repl = newRepl({ echo }, { typeCheck, limits: { maxResultChars: 1e6 } });
    const ran = [...sources];
    let expected = await this.#onCPython(ran);
    let refusal: string | undefined;
    for (let at = 0; expected && at < ran.length; at++) {
      calls = [];
      const { stdout: printed = '', error } = await repl.run(ran[at]);
      const stdout = withoutAddresses(printed);
      const cpython = expected[at];
      if ((error?.kind === 'syntax' || error?.kind === 'type') && !stdout && calls.length === 0) {
        // Nothing of a refused snippet has run, so the rest must go as if it had never been sent.
        if (!cpython.raised) refusal = error.message;
        ran.splice(at--, 1);
        expected = await this.#onCPython(ran);
        continue;
      }
      const raised = error ? (/^(?:\w+\.)*(\w+)/.exec(error.message)?.[1] ?? error.message) : null;
      const here = { stdout, calls, raised, message: error?.message ?? '' };
      if (isDeepStrictEqual({ ...here, message: cpython.message }, cpython)) continue;
      const saidSo =
        (error && SAYS_UNSUPPORTED.test(error.message) && cpython.stdout.startsWith(stdout)) ||
        firstDifferentLine(stdout, cpython.stdout).endsWith('NotImplementedError');
      if (saidSo) return { type: 'unsupported', message: error?.message };
      const difference = { sources: ran.slice(0, at + 1), cpython, here };
      return { type: kindOf(difference), ...difference };
    }
    if (!expected) return { type: 'discarded' };
    return refusal === undefined ? { type: 'same' } : { type: 'unsupported', message: refusal };
  }

  close(): void {
    this.#python.stdin.end();
  }
}

function firstDifferentLine(text: string, other: string): string {
  const lines = other.split('\n');
  return text.split('\n').find((line, at) => line !== lines[at]) ?? '';
}

export const describeDifference = ({ sources, cpython, here }: Difference): string =>
  `${sources.join('\n# next snippet\n')}\n# CPython: ${JSON.stringify(cpython)}\n# here:    ${JSON.stringify(here)}`;
