/**
 * Rewritten code, and how it keeps the script's line numbers.
 *
 * Monty's lexer ends a line at `\r` as well as at `\n`, but its tracebacks count only `\n`. So a statement can grow
 * into any number of lines that all keep its number. Text on its way here holds marks, between NULs (which Python
 * source cannot contain), that say where the script's own lines begin.
 */
export type Line = string | Clause | Suspension;

export interface Clause {
  keyword:
    | 'if'
    | 'elif'
    | 'else'
    | 'while'
    | 'for'
    | 'try'
    | 'except'
    | 'finally'
    | 'with'
    | 'def'
    | 'async def'
    | 'class';
  head: string;
  body: Line[];
  /** A `for` loop's target, or the name after an `except` clause's `as`. */
  target?: string;
  /** The mark of the line that the clause belongs on. */
  mark?: string;
}

/** A `yield`. The generator rule replaces each one. */
export interface Suspension {
  keyword: 'yield';
  value: string;
  /** The name that receives what is sent in. */
  target?: string;
  mark?: string;
}

export const clause = (
  keyword: Clause['keyword'],
  head: string,
  body: Line[],
  rest?: Pick<Clause, 'target' | 'mark'>,
): Clause => ({
  keyword,
  head,
  body,
  ...rest,
});

export const isClause = (line: Line): line is Clause => typeof line !== 'string' && line.keyword !== 'yield';

const CONTINUES = new Set(['elif', 'else', 'except', 'finally']);

/** Each statement of a block: a line with the decorators before it, and the clauses that continue it. */
export function statementsOf(lines: Line[]): Line[][] {
  const statements: Line[][] = [];
  let isDecorated = false;
  for (const line of lines) {
    if (isDecorated || (isClause(line) && CONTINUES.has(line.keyword))) statements.at(-1)?.push(line);
    else statements.push([line]);
    isDecorated = typeof line === 'string' && /^(\0@\d+\0)*@/.test(line);
  }
  return statements;
}

/** What follows belongs on `line`. */
export const lineMark = (line: number): string => `\0@${line}\0`;
/** A line break of the source, before `line`. */
export const breakMark = (line: number, inString: boolean): string => `\0${inString ? '"' : '/'}${line}\0`;

/**
 * Removes the line marks from a text, so that it takes up no line numbers. `inString` gives the text for a line break
 * inside a string.
 */
export const onOneLine = (text: string, inString: (line: number) => string): string =>
  text.replace(/\0(.)(\d+)\0/g, (mark, kind, line) => {
    if (kind !== '"') return kind === '@' ? '' : '\r';
    const escaped = inString(Number(line));
    return escaped === '\n' ? mark : escaped;
  });

/** Lines with `change` applied to all of their text. */
export const mapText = (lines: Line[], change: (text: string) => string): Line[] =>
  lines.map((line) => {
    if (typeof line === 'string') return change(line);
    if (line.keyword === 'yield') return { ...line, value: change(line.value), mark: undefined };
    return {
      ...line,
      head: change(line.head),
      target: line.target && change(line.target),
      body: mapText(line.body, change),
      mark: undefined,
    };
  });

function header({ keyword, head, target }: Clause): string {
  if (keyword === 'for') return `for ${target} in ${head}:`;
  return `${keyword}${head && ' '}${head}${target ? ` as ${target}` : ''}:`;
}

export function render(lines: Line[]): string {
  let output = '';
  let current = 1;
  const advance = (line: number, lineEnd: string) => {
    const text = lineEnd.repeat(Math.max(0, line - current));
    current = Math.max(current, line);
    return text;
  };
  function write(text: string, indent: string): void {
    const [leading, line] = /^\0@(\d+)\0/.exec(text) ?? [''];
    output += advance(Number(line ?? 0), '\n') || (output && '\r');
    output += indent;
    output += text.slice(leading.length).replace(/\0(.)(\d+)\0/g, (_, kind, number) => {
      if (kind === '@') return advance(Number(number), '\\\n');
      // Inside a string, a `\r` would be part of the value.
      return kind === '"' || Number(number) > current ? advance(current + 1, '\n') : '\r';
    });
  }
  function block(body: Line[], indent: string): void {
    for (const line of body) {
      if (typeof line === 'string') write(line, indent);
      else if (line.keyword !== 'yield') {
        write((line.mark ?? '') + header(line), indent);
        block(line.body.length > 0 ? line.body : ['pass'], `${indent} `);
      }
    }
  }
  block(lines, '');
  return output;
}
