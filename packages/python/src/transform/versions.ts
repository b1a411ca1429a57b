import type { Fact } from '../fact.ts';
import type { Ref } from '../refs.ts';
import type { Node, Statement } from '../syntax/ast.ts';
import { contains, isYield, walk } from '../syntax/walk.ts';
import { words } from '../words.ts';
import { CompileRefusal } from './compile-refusal.ts';
import { MOST_SHARED } from './long-blocks.ts';
import { clause, type Line, mapText, onOneLine } from './output-lines.ts';
import type { Rewriter } from './rewriter.ts';

const STATEMENTS = words('AnnAssign Assert Assign AugAssign Delete Raise');
const EXPRESSIONS =
  words(`Attribute Await BinOp BoolOp Call Compare Dict DictComp GeneratorExp IfExp JoinedStr Lambda List
  ListComp Name NamedExpr Set SetComp Subscript Tuple UnaryOp`);

/** These are written twice as a whole only where they are long, since a long block can be split and an expression not. */
const LONG_STATEMENTS = words('Expr Return');
/** In characters of source. The versions of anything shorter are surely within Monty's longest jump. */
const LONG_CHARS = 2000;
const TIED_TO_FUNCTION = words('Await NamedExpr Yield YieldFrom');

export const isLong = (node: Node): boolean => node.end - node.start > LONG_CHARS;

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The global that says whether the assumptions of a generation of code have stopped holding. */
export const staleFlag = (generation: number): string => `_mcm_stale_${generation}`;

/**
 * A function outlives its snippet, and a later one may bring a new kind of value. So where the guards of a statement
 * in it depend on the facts, it is written twice: for today's facts, and for any. A flag picks the one that runs.
 * The snippet that breaks an assumption sets the flag, and loads what the general version needs.
 */
export class Versions {
  /**
   * - `exact`: the code runs only in this snippet, whose facts are known.
   * - `open`: it may run later, and is not yet inside a version, so every fact may hold.
   * - `assuming`, `general`: one of the two versions.
   */
  mode: 'exact' | 'open' | 'assuming' | 'general' = 'exact';
  /** The facts that the quick versions take to be false. */
  readonly assumed = new Set<Fact>();
  /** What only the general versions need. */
  readonly deferredUnits = new Set<Ref>();
  readonly deferredFacts = new Set<Fact>();
  /** Whether any output reads the flag. */
  isFlagRead = false;
  readonly #c: Rewriter;
  readonly #flag: string;

  constructor(c: Rewriter, generation: number) {
    this.#c = c;
    this.#flag = staleFlag(generation);
  }

  assumeNot(fact: Fact): void {
    if (this.mode === 'assuming') this.assumed.add(fact);
  }

  outliving<Output>(write: () => Output): Output {
    return this.#in(this.mode === 'general' ? 'general' : 'open', write);
  }

  splitsExpression(node: Node): boolean {
    if (this.mode !== 'open' || !EXPRESSIONS.has(node.type) || ('ctx' in node && node.ctx !== 'load'))
      return false;
    // A format spec is not an expression of its own.
    return node.type !== 'JoinedStr' || this.#c.parent(node)?.type !== 'FormattedValue';
  }

  splitsStatement(node: Statement): boolean {
    const isSplit = STATEMENTS.has(node.type) || (LONG_STATEMENTS.has(node.type) && isLong(node));
    if (this.mode !== 'open' || !isSplit) return false;
    return this.#c.scopes.scopeOf(node).kind !== 'class' && !contains(node, isYield);
  }

  expression(node: Node): string | undefined {
    const c = this.#c;
    const text = (version = c.slice(node.start, node.end)) => version;
    // A lambda's code lies apart, so nothing has to jump over it.
    const isApart = isLong(node) && this.#fitsInLambda(node);
    const version = (code: string) => (isApart ? `(lambda: (${code}))()` : `(${code})`);
    return this.#choose(
      () => c.rewrite(node),
      (test, ifSo, ifNot) =>
        `(${version(this.onOneLine(text(ifSo)))} if ${test} else ${version(text(ifNot))})`,
    );
  }

  #fitsInLambda(node: Node): boolean {
    const names = new Set<string>();
    walk(node, (each) => each.type !== 'Name' || names.add(each.id));
    const isTied = (each: Node) =>
      TIED_TO_FUNCTION.has(each.type) || (each.type === 'Comprehension' && each.isAsync);
    return (
      names.size <= MOST_SHARED && this.#c.scopes.scopeOf(node).kind !== 'class' && !contains(node, isTied)
    );
  }

  statement(node: Statement): Line[] {
    return this.#choose(
      () => this.#c.statement(node),
      (test, ifSo, ifNot) => [
        clause(
          'if',
          test,
          mapText(ifSo, (text) => this.onOneLine(text)),
        ),
        clause('else', '', ifNot),
      ],
    );
  }

  #readFlag(): string {
    this.isFlagRead = true;
    this.#c.changed = true;
    return this.#flag;
  }

  /** Each source line can be counted only once, so code that is written twice, or out of order, is put on one line. */
  onOneLine(text: string): string {
    const { lines, tree } = this.#c;
    return onOneLine(text, (line) => tree.stringBreaks.get(lines.startOf(line) - 1) ?? '\n');
  }

  /** Writes each version, and joins those that differ with `branch`. */
  #choose<Output>(
    write: () => Output,
    branch: (test: string, ifSo: Output, ifNot: Output) => Output,
  ): Output {
    const c = this.#c;
    const firstTemp = c.temps;
    const quick = this.#in('assuming', write);
    const { temps, depth } = c;
    // Only one version runs, so they can share their temporary variables.
    c.temps = firstTemp;
    let general = quick;
    try {
      general = this.#in('general', write);
    } catch (error) {
      // This version serves values that may never appear, so a refusal in it must not refuse the snippet.
      if (!(error instanceof CompileRefusal)) throw error;
    } finally {
      c.temps = Math.max(temps, c.temps);
      c.depth = depth;
    }
    return isSame(quick, general) ? quick : branch(this.#readFlag(), general, quick);
  }

  #in<Output>(mode: Versions['mode'], write: () => Output): Output {
    const outer = this.mode;
    this.mode = mode;
    try {
      return write();
    } finally {
      this.mode = outer;
    }
  }
}
