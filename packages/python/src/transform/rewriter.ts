import type { Analysis } from '../analyze/analysis.ts';
import type { StaticType } from '../analyze/infer-type.ts';
import type { NameOrigin } from '../analyze/origin.ts';
import { type Fact, holds } from '../fact.ts';
import type { Gaps } from '../merge-tables.ts';
import type { Pacer } from '../pacer.ts';
import { globalName, type Ref } from '../refs.ts';
import type { Access } from '../state.ts';
import type { Call, Expression, Module, Name, Node, Span, Statement } from '../syntax/ast.ts';
import { LineIndex } from '../syntax/lines.ts';
import { children } from '../syntax/walk.ts';
import { words } from '../words.ts';
import { ABSENCES, type Absence, CompileRefusal } from './compile-refusal.ts';
import { breakMark, type Line, lineMark } from './output-lines.ts';
import { printStatement } from './print-statement.ts';
import { needsTruthCheck } from './rules/truth.ts';
import { Versions } from './versions.ts';

export type Rule = (node: Node, c: Rewriter) => unknown;

export interface RewriteInput {
  analysis: Analysis;
  /** By the type of node that each takes. */
  rules: ReadonlyMap<string, Rule[]>;
  facts: ReadonlySet<Fact>;
  access: Access;
  /** See `versions.ts`. */
  generation: number;
  /** Whether an earlier pass has shown that a function is split. See `long-blocks.ts`. */
  splitsFunctions?: boolean;
}

const PRIMARY = words('Name Call Attribute Subscript List Dict');
const ADAPTED = words(
  'Attribute Await BinOp BoolOp Call Constant Dict DictComp IfExp JoinedStr Name Subscript Tuple',
);
const WORD_CHARACTER = /\w/;
/** A display or a call with more parts than this is written with pauses. */
const MANY_PARTS = 100;
const PAUSE = Symbol('pause');

/** One pass over one source, and everything that a rule may ask about it. */
export class Rewriter {
  readonly analysis: Analysis;
  readonly source: string;
  readonly scopes: Analysis['scopes'];
  readonly state: Analysis['state'];
  readonly modules: Analysis['modules'];
  readonly file: Analysis['file'];
  readonly isTool: Analysis['isTool'];
  readonly gaps: Gaps;
  readonly access: Access;
  readonly splitsFunctions: boolean;
  readonly versions: Versions;
  readonly lines: LineIndex;
  /** The prelude units that the output names: true for those that it needs at once, outside any function. */
  readonly uses = new Map<Ref, boolean>();
  /** Tools and table globals that the script reads. */
  readonly provided = new Set<string>();
  readonly learned = new Set<Fact>();
  /** How many temporary variables are in use, and the most that have been at once. */
  temps = 0;
  mostTemps = 0;
  /** Whether any rule has applied. */
  changed = false;
  /** How many functions enclose what is being written. */
  depth = 0;
  readonly #facts: ReadonlySet<Fact>;
  /** The facts that a rule has asked for, and that did not hold. */
  readonly #absent = new Set<Fact>();
  readonly #rules: RewriteInput['rules'];
  readonly #written = new Map<string, Map<Node, { output: unknown; temps: number }>>();
  #pacer: Pacer | undefined;

  constructor({ analysis, rules, facts, access, generation, splitsFunctions = false }: RewriteInput) {
    this.analysis = analysis;
    this.source = analysis.source;
    this.scopes = analysis.scopes;
    this.state = analysis.state;
    this.modules = analysis.modules;
    this.file = analysis.file;
    this.isTool = analysis.isTool;
    this.gaps = analysis.modules.gaps;
    this.access = access;
    this.splitsFunctions = splitsFunctions;
    this.lines = new LineIndex(this.source);
    this.versions = new Versions(this, generation);
    this.#facts = facts;
    this.#rules = rules;
  }

  get tree(): Module {
    return this.scopes.module.node as Module;
  }

  /** The global name of a prelude definition, which is loaded before this code runs. */
  use(ref: Ref): string {
    if (this.versions.mode === 'general') this.versions.deferredUnits.add(ref);
    else this.uses.set(ref, this.depth === 0 || this.uses.get(ref) === true);
    return globalName(ref);
  }

  /** A call of a prelude definition. */
  call(ref: Ref, ...args: (string | Node)[]): string {
    return `${this.use(ref)}(${args.map((arg) => (typeof arg === 'string' ? arg : this.code(arg))).join(', ')})`;
  }

  /** Whether any of these facts may hold when the code runs. A rule must be right for any value if it says so. */
  has(...facts: Fact[]): boolean {
    if (this.versions.mode === 'general' || this.versions.mode === 'open') return true;
    if (facts.some((fact) => this.hasNow(fact))) return true;
    for (const fact of facts) this.versions.assumeNot(fact);
    return false;
  }

  /** Adds a fact that only shows while rewriting. If a rule has asked for it, the script is rewritten again. */
  learn(fact: Fact): void {
    (this.versions.mode === 'general' ? this.versions.deferredFacts : this.learned).add(fact);
  }

  /** Whether a fact holds today, whatever later snippets bring. */
  hasNow(fact: Fact): boolean {
    if (holds(this.#facts, fact)) return true;
    this.#absent.add(fact);
    return false;
  }

  /** Whether facts have been added that could change what was written. */
  get isOutdated(): boolean {
    return [...this.#absent].some((fact) => holds(this.#facts, fact));
  }

  origin(node: Node): NameOrigin | undefined {
    const origin = this.analysis.origin(node);
    if (origin?.sure && this.versions.mode === 'assuming' && this.isGlobal(origin.root))
      this.versions.assumeNot(`rebound ${origin.root.id}`);
    return origin;
  }

  /** The dotted name that an expression stands for. Where `mayBeRebound` holds, that takes a check at run time. */
  path(node: Node): string | undefined {
    const origin = this.origin(node);
    return origin?.sure ? origin.path : undefined;
  }

  builtin(node: Node): string {
    return node.type === 'Name' && this.path(node) === `builtins.${node.id}` ? node.id : '';
  }

  isGlobal(node: Name): boolean {
    return this.scopes.ownerOf(node.id, node).kind === 'module';
  }

  /** Whether the name at the start of a dotted name may have another value when the code runs. */
  mayBeRebound({ sure, root }: NameOrigin): boolean {
    return !sure || (this.versions.mode === 'general' && this.isGlobal(root));
  }

  typeOf(node: Expression): StaticType | undefined {
    // Other types rest on what the builtins' names mean, which a later snippet can change.
    return this.versions.mode === 'general' ? this.analysis.literalTypeOf(node) : this.analysis.typeOf(node);
  }

  parent(node: Node): Node | undefined {
    return this.scopes.parentOf(node);
  }

  callOf(node: Node): Call | undefined {
    return this.analysis.callOf(node);
  }

  refuse(node: Span, message: string, kind: 'syntax' | 'type' = 'syntax', title = 'Not supported'): never {
    throw new CompileRefusal(node.start, message, kind, title);
  }

  /** Whether a `try` or a `suppress` around the node would catch this error. */
  isHandled(node: Node, error: Absence): boolean {
    const catchers: string[] = [error, ...ABSENCES[error].bases, 'Exception', 'BaseException'];
    return this.analysis.handledErrors(node).some((name) => catchers.includes(name));
  }

  /**
   * Handles something that is missing or turned off. If a handler would catch `error`, it returns code that raises it.
   * Otherwise it refuses the snippet.
   */
  unavailable(node: Node, error: Absence, message: string): string {
    if (!this.isHandled(node, error)) this.refuse(node, message, 'type', ABSENCES[error].title);
    return this.call('runtime.fail', this.call(`builtin.${error}`, JSON.stringify(message)));
  }

  /** A fresh variable name. */
  temp(): string {
    this.mostTemps = Math.max(this.mostTemps, this.temps + 1);
    return tempName(this.temps++);
  }

  /** Writes code that may run after its snippet has ended, such as the body of a function. */
  later<Output>(write: () => Output): Output {
    this.depth++;
    const output = this.file ? write() : this.versions.outliving(write);
    this.depth--;
    return output;
  }

  /** Put before text, this moves it down to the line of `node`. */
  mark(node: Span): string {
    return this.file ? '' : lineMark(this.lines.lineAt(node.start));
  }

  /** The source between two offsets, not rewritten. */
  slice(start: number, end: number): string {
    const text = this.source.slice(start, end);
    if (this.file || !text.includes('\n')) return text;
    let line = this.lines.lineAt(start);
    return text.replace(/\n/g, (_, at) => breakMark(++line, this.tree.stringBreaks.has(start + at)));
  }

  /**
   * A node's rewritten code, in a form that can stand anywhere. Each call rewrites it again and records what it uses,
   * so call this once, and only for code that you output.
   */
  code(node: Node): string {
    if (node.type === 'Starred') return `*${this.code(node.value)}`;
    const text = this.rewrite(node) ?? this.slice(node.start, node.end);
    const isBare =
      node.type === 'Keyword' ||
      (PRIMARY.has(node.type) && this.lines.lineAt(node.start) === this.lines.lineAt(node.end));
    return this.mark(node) + (isBare ? text : `(${text})`);
  }

  /** A call's arguments, rewritten. */
  args(call: Call): string[] {
    return [...call.args, ...call.keywords].map((arg) => this.code(arg));
  }

  /** What replaces an expression, or undefined if it stays as written. */
  rewrite(node: Node): string | undefined {
    if (this.versions.splitsExpression(node)) return this.versions.expression(node);
    const text = (this.#apply(node) as string | undefined) ?? this.splice(node);
    const adapter = needsTruthCheck(node, this) ? 'protocols.truth' : this.#adapterOf(node);
    if (!adapter) return text;
    this.changed = true;
    return this.call(adapter, `(${text ?? this.slice(node.start, node.end)})`);
  }

  #adapterOf(node: Node): Ref | undefined {
    const parent = this.file || !ADAPTED.has(node.type) ? undefined : this.parent(node);
    if (!parent) return undefined;
    for (const adapter of this.gaps.adapters) {
      const ref = adapter(node as Expression, parent, this);
      if (ref) return ref;
    }
    return undefined;
  }

  /** A node with its children rewritten, but no rule applied to itself. Undefined if nothing changes. */
  splice(node: Node, rewrite = (child: Node) => this.rewrite(child)): string | undefined {
    let text: string | undefined;
    let from = node.start;
    const parts = children(node);
    for (const child of parts) {
      const replacement = parts.length > MANY_PARTS ? this.#pausing(child, rewrite) : rewrite(child);
      if (replacement === undefined) continue;
      // In `not[x]`, a replacement would run into the keyword.
      const touches =
        child.start > from &&
        node.type !== 'JoinedStr' &&
        WORD_CHARACTER.test(this.source.charAt(child.start - 1));
      text = (text ?? '') + this.slice(from, child.start) + (touches ? ' ' : '') + replacement;
      from = child.end;
    }
    return text === undefined ? undefined : text + this.slice(from, node.end);
  }

  statement(node: Statement): Line[] {
    const lines = this.versions.splitsStatement(node)
      ? this.versions.statement(node)
      : ((this.#apply(node) as Line[] | undefined) ?? printStatement(node, this));
    const [first] = lines;
    if (first === undefined) return lines;
    const mark = this.mark(node);
    lines[0] = typeof first === 'string' ? mark + first : { ...first, mark: first.mark ?? mark };
    return lines;
  }

  block(body: Statement[]): Line[] {
    const { temps } = this;
    return body.flatMap((node) => {
      const lines = this.#pausing(node, () => this.statement(node));
      // A temporary variable ends with its statement, so the next one can use the name again.
      this.temps = temps;
      return lines;
    });
  }

  /** Writes a node once, however often a pause makes its top-level statement start again. */
  #pausing<Output>(node: Node, write: (node: Node) => Output): Output {
    if (!this.#pacer) return write(node);
    const version = this.versions.mode;
    const written = this.#written.get(version) ?? new Map();
    this.#written.set(version, written);
    const earlier = written.get(node);
    if (earlier) {
      // Only new work counts towards the slice. Otherwise a long statement would spend each slice on getting back to
      // where it was.
      this.#pacer.startSlice();
      this.temps = Math.max(this.temps, earlier.temps);
      return earlier.output;
    }
    const output = write(node);
    written.set(node, { output, temps: this.temps });
    if (this.#pacer.isDue) throw PAUSE;
    return output;
  }

  /**
   * A top-level statement, with pauses for the event loop. Rules are synchronous, so a pause abandons the statement.
   * The next attempt skips the parts that are written already.
   */
  async pacedStatement(node: Statement, pacer: Pacer): Promise<Line[]> {
    this.#pacer = pacer;
    for (;;) {
      if (pacer.isDue) await pacer.pause();
      this.temps = 0;
      this.depth = 0;
      try {
        return this.statement(node);
      } catch (thrown) {
        if (thrown !== PAUSE) throw thrown;
      }
    }
  }

  #apply(node: Node): unknown {
    for (const rule of this.#rules.get(node.type) ?? []) {
      const replacement = rule(node, this);
      if (replacement === undefined) continue;
      this.changed = true;
      return replacement;
    }
    return undefined;
  }
}

export const tempName = (index: number): string => `_mcm_${index}`;
