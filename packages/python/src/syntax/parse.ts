import type { Module, Statement } from './ast.ts';
import { parseStatements } from './parse-statement.ts';
import { TokenReader } from './token-reader.ts';
import { InvalidSyntax, tokenize } from './tokenize.ts';

/**
 * The tree of a source with `\n` line ends. Throws `InvalidSyntax`. Mistakes that the grammar does not show, such
 * as a `break` outside a loop, are left to `check/invalid-python.ts` and to Monty, which run before the script does.
 */
export function parseModule(source: string): Module {
  const { tokens, stringBreaks } = tokenize(source);
  const reader = new TokenReader(source, tokens);
  const body: Statement[] = [];
  while (!reader.at('end')) for (const node of parseStatements(reader)) body.push(node);
  return { type: 'Module', start: 0, end: source.length, body, stringBreaks };
}

/** The tree, or undefined for source that is not Python. */
export function parse(source: string): Module | undefined {
  try {
    return parseModule(source);
  } catch (error) {
    if (error instanceof InvalidSyntax) return undefined;
    throw error;
  }
}

/**
 * For source that is still being written: its longest start that is made of whole top-level statements which nothing
 * still to come can change. A block is finished only once a line of the next statement is.
 */
export function finishedStatements(partial: string): string {
  const source = partial.slice(0, partial.lastIndexOf('\n') + 1);
  const reader = new TokenReader(source, tokenize(source).tokens);
  let end = 0;
  while (!reader.at('end')) {
    const last = reader.attempt(() => parseStatements(reader))?.at(-1);
    const canGrow = last && ('body' in last || last.type === 'Match');
    if (!last || (canGrow && (reader.at('end') || reader.at('error')))) break;
    end = canGrow ? reader.start : reader.end;
  }
  return source.slice(0, end);
}
