import type { Pacer } from '../pacer.ts';
import { remembered } from '../remembered.ts';
import { type Effects, effectsOf } from './output-effects.ts';
import { type Clause, clause, isClause, type Line, statementsOf } from './output-lines.ts';
import type { Rewriter } from './rewriter.ts';

/** In words of output. Each takes about 4 bytes of bytecode, and Monty's longest jump is 32,767. */
const LONG_STATEMENT = 3000;
/** A part that is shorter than this takes less room than its definition and call would. */
const SHORTEST_PART = 40;
/** What making a function takes where it is defined, at most. Its body is code of its own. */
const DEFINITION = 100;
/** A function can share 255 variables with those around it. */
export const MOST_SHARED = 200;
/** Monty nests each `elif` in the branch before it, and allows about 200 levels. */
const MOST_BRANCHES = 50;

const WORD = /[\p{L}\p{N}_]+|[[{]/gu;
const EXIT = /\b(break|continue|return)\b/;
const countWords = (text: string): number => text.match(WORD)?.length ?? 0;

const isFunction = ({ keyword }: Clause): boolean => keyword === 'def' || keyword === 'async def';
const isDefinition = (line: Clause): boolean => isFunction(line) || line.keyword === 'class';

const sizeOfClause = remembered(
  (line: Clause): number =>
    countWords(line.head) + Math.min(sizeOf(line.body), isDefinition(line) ? DEFINITION : Infinity),
);

/** At least as many as the `break`, `continue` and `return` statements that leave a line. */
function exitsOf(line: Line): number {
  if (!isClause(line)) return typeof line === 'string' && EXIT.test(line) ? 1 : 0;
  return isDefinition(line) ? 0 : line.body.reduce((total, inner) => total + exitsOf(inner), 0);
}

function sizeOf(lines: Line[]): number {
  let size = 0;
  for (const statement of statementsOf(lines))
    for (const line of statement) {
      if (!isClause(line)) size += countWords(typeof line === 'string' ? line : line.value);
      else if (line.keyword !== 'finally') size += sizeOfClause(line);
      // Monty copies a `finally` block to each way out of its `try`, of which falling through and raising are two.
      else size += sizeOfClause(line) * statement.reduce((ways, each) => ways + exitsOf(each), 2);
    }
  return size;
}

/** A long `if` as several shorter ones, each of which runs only if no branch of those before it did. */
function shortChains(branches: Clause[]): Line[] {
  const chains: Clause[][] = [];
  for (const branch of branches) {
    const last = chains.at(-1) ?? [];
    const isFull = last.length >= MOST_BRANCHES || sizeOf([...last, branch]) > LONG_STATEMENT;
    if (last.length === 0 || (isFull && branch.keyword === 'elif'))
      chains.push([{ ...branch, keyword: 'if' }]);
    else last.push(branch);
  }
  if (chains.length === 1) return branches;
  // The flag is true only between two chains, so an `if` inside a branch can use the same one.
  const [start, goOn] = ['_mcm_unmatched = False', clause('else', '', ['_mcm_unmatched = True'])];
  return chains.flatMap((chain, index) => {
    const lines = [start, ...chain, ...(index < chains.length - 1 ? [goOn] : [])];
    return index === 0 ? lines : [clause('if', '_mcm_unmatched', lines)];
  });
}

/** The `global` and `nonlocal` statements of a function are among these lines. */
const declarationsIn = (lines: Line[]): Line[] =>
  lines.flatMap((line) => {
    if (isClause(line)) return isDefinition(line) ? [] : declarationsIn(line.body);
    return typeof line === 'string' && (line.includes('global') || line.includes('nonlocal')) ? [line] : [];
  });

/** The function, or the top level, whose blocks are being split. */
interface Owner {
  definition: Clause | undefined;
  /** The variables that its parts assign. */
  assigned: Set<string>;
}

const declaredBy = remembered(
  ({ body }: Clause) =>
    new Map(declarationsIn(body).flatMap((line) => [...(effectsOf([line])?.declared ?? [])])),
);

/**
 * Monty refuses a loop, `if` or `try` with too much code to jump over, and our output is larger than its source. So the
 * blocks of such a statement are moved into inner functions, called parts, that share its variables. This works on the
 * finished output, in which a `yield` has become a `return`, so that any statement can move.
 */
export class BlockSplitter {
  /** Whether a function's variables are now read from a part. See `rules/unset-variables.ts`. */
  hasSplitFunction = false;
  readonly #c: Rewriter;
  readonly #pacer: Pacer;

  constructor(c: Rewriter, pacer: Pacer) {
    this.#c = c;
    this.#pacer = pacer;
  }

  topLevel(lines: Line[]): Promise<Line[]> {
    return this.#block(lines, { definition: undefined, assigned: new Set() });
  }

  /** There is no `owner` in a class body, whose variables no function can share. */
  async #block(lines: Line[], owner: Owner | undefined): Promise<Line[]> {
    if (!lines.some(isClause)) return lines;
    const output: Line[][] = [];
    for (const statement of statementsOf(lines)) {
      if (this.#pacer.isDue) await this.#pacer.pause();
      const inner: Line[] = [];
      for (const line of statement) inner.push(isClause(line) ? await this.#clause(line, owner) : line);
      output.push(owner ? await this.#shorten(inner, owner) : inner);
    }
    return output.flat();
  }

  async #clause(line: Clause, owner: Owner | undefined): Promise<Clause> {
    if (!isFunction(line))
      return { ...line, body: await this.#block(line.body, line.keyword === 'class' ? undefined : owner) };
    const assigned = new Set<string>();
    const body = await this.#block(line.body, { definition: line, assigned });
    // `nonlocal` needs the function to bind the name somewhere.
    const bind = assigned.size > 0 ? [clause('if', 'False', [`${[...assigned].join(' = ')} = None`])] : [];
    return { ...line, body: [...body, ...bind] };
  }

  /** One statement, whose inner ones are short already. */
  async #shorten(statement: Line[], owner: Owner): Promise<Line[]> {
    const clauses = statement.filter(isClause);
    if (clauses.some(isDefinition)) return statement;
    const chains = clauses[0]?.keyword === 'if' ? shortChains(clauses) : clauses;
    if (chains === clauses && sizeOf(clauses) <= LONG_STATEMENT) return statement;
    this.#c.changed = true;
    const output: Line[] = [];
    for (const each of chains === clauses ? [statement] : statementsOf(chains)) {
      const isLong = sizeOf(each) > LONG_STATEMENT;
      for (const line of each)
        output.push(
          isLong && isClause(line) ? { ...line, body: await this.#inParts(line.body, owner) } : line,
        );
    }
    return output;
  }

  async #inParts(block: Line[], owner: Owner): Promise<Line[]> {
    const output: Line[][] = [];
    let run = { lines: [] as Line[], effects: [] as Effects[], names: new Set<string>(), size: 0 };
    const endRun = (): void => {
      output.push(run.size < SHORTEST_PART ? run.lines : this.#asPart(run.lines, run.effects, owner));
      run = { lines: [], effects: [], names: new Set(), size: 0 };
    };
    for (const statement of statementsOf(block)) {
      if (this.#pacer.isDue) await this.#pacer.pause();
      const [effects, size] = [effectsOf(statement), sizeOf(statement)];
      const names = owner.definition ? (effects?.names ?? []) : [];
      const stays = !effects || effects.declared.size > 0 || names.length > MOST_SHARED;
      if (stays || run.size + size > LONG_STATEMENT || run.names.size + names.length > MOST_SHARED) endRun();
      if (stays) output.push(statement);
      else {
        run.lines.push(...statement);
        run.effects.push(effects);
        run.size += size;
        for (const name of names) run.names.add(name);
      }
    }
    endRun();
    return output.flat();
  }

  /** Statements as an inner function, and its call. */
  #asPart(lines: Line[], effects: Effects[], { definition, assigned }: Owner): Line[] {
    const c = this.#c;
    const any = (key: 'awaits' | 'returns' | 'breaks' | 'continues') => effects.some((each) => each[key]);
    const declarations = { global: [] as string[], nonlocal: [] as string[] };
    for (const name of new Set(effects.flatMap((each) => each.assigned))) {
      const declared = definition ? declaredBy(definition).get(name) : 'global';
      declarations[declared ?? 'nonlocal'].push(name);
      if (!declared) assigned.add(name);
    }
    this.hasSplitFunction ||= definition !== undefined;
    const name = `_mcm_part_${definition?.head.slice(0, definition.head.indexOf('(')) ?? ''}`;
    const call = `${any('awaits') ? 'await ' : ''}${name}()`;
    const define = (body: Line[]): Clause =>
      clause(any('awaits') ? 'async def' : 'def', `${name}()`, [
        ...Object.entries(declarations).flatMap(([keyword, names]) =>
          names.length > 0 ? [`${keyword} ${names.join(', ')}`] : [],
        ),
        ...body,
      ]);
    const jumps = any('breaks') || any('continues');
    if (!jumps && !any('returns')) return [define(lines), call];

    // The part gives a marker for how it ended, unless it returns for its function.
    const [next, broke, continued] = ['NEXT', 'BREAK', 'CONTINUE'].map((marker) => c.use(`parts.${marker}`));
    const body = [...lines, `return ${next}`];
    // A loop of the part's own catches a `break` by ending, and a `continue` by starting its second round.
    const inLoop = [
      clause('for', '(False, True)', [clause('if', '_mcm_again', [`return ${continued}`]), ...body], {
        target: '_mcm_again',
      }),
      `return ${broke}`,
    ];
    return [
      define(jumps ? inLoop : body),
      clause('if', `(_mcm_ended := ${call}) is not ${next}`, [
        ...(any('breaks') ? [clause('if', `_mcm_ended is ${broke}`, ['break'])] : []),
        ...(any('continues') ? [clause('if', `_mcm_ended is ${continued}`, ['continue'])] : []),
        ...(any('returns') ? ['return _mcm_ended'] : []),
      ]),
    ];
  }
}
