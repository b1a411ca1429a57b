import { Analysis } from '../analyze/analysis.ts';
import { factsOf } from '../analyze/facts.ts';
import { analyzeScopes } from '../analyze/scopes.ts';
import type { Fact } from '../fact.ts';
import { globalName, hashOf } from '../refs.ts';
import { EMPTY_STATE } from '../state.ts';
import type { Module, Statement } from '../syntax/ast.ts';
import { describeAt } from '../syntax/lines.ts';
import { parse } from '../syntax/parse.ts';
import { walk } from '../syntax/walk.ts';
import { CompileRefusal } from '../transform/compile-refusal.ts';
import { clause, type Line, render } from '../transform/output-lines.ts';
import { Rewriter } from '../transform/rewriter.ts';
import type { Library } from './library.ts';
import type { Unit } from './unit.ts';

/** The prelude handles values of any script, so these checks are always on in it. */
const STANDING_FACTS: Fact[] = [
  'class values',
  'inheritance',
  'exceptions',
  'method __lt__',
  'method __format__',
  'method __float__',
  'method __int__',
  'method __abs__',
];

function definedName(node: Statement): string | undefined {
  if (node.type === 'FunctionDef' || node.type === 'ClassDef') return node.name;
  const target =
    node.type === 'Assign' ? node.targets[0] : node.type === 'AnnAssign' ? node.target : undefined;
  return target?.type === 'Name' ? target.id : undefined;
}

/** A `.py` file of ours. It is parsed when first needed, and each definition is rewritten when first needed. */
export class PreludeFile {
  /** Each top-level name with its definition, and any statements after it that define nothing. */
  readonly definitions = new Map<string, Statement[]>();
  readonly #file: { name: string; raw: boolean };
  readonly #source: string;
  readonly #tree: Module;
  readonly #library: Library;
  readonly #units = new Map<string, Unit>();
  #analyzed: Analysis | undefined;
  #facts: Set<Fact> | undefined;

  constructor(name: string, entry: string | { raw: string }, library: Library) {
    this.#file = { name, raw: typeof entry !== 'string' };
    this.#source = (typeof entry === 'string' ? entry : entry.raw).replaceAll('\r\n', '\n');
    this.#library = library;
    const tree = parse(this.#source);
    if (!tree) throw new Error(`The prelude file "${name}" does not parse.`);
    this.#tree = tree;
    let current: Statement[] = [];
    for (const node of tree.body) {
      if (node.type === 'Import' || node.type === 'ImportFrom') continue;
      const defined = definedName(node);
      if (defined !== undefined) {
        current = this.definitions.get(defined) ?? [];
        this.definitions.set(defined, current);
      }
      current.push(node);
    }
  }

  unit(name: string): Unit {
    const unit = this.#units.get(name) ?? this.#compile(name);
    this.#units.set(name, unit);
    return unit;
  }

  get #analysis(): Analysis {
    this.#analyzed ??= new Analysis({
      source: this.#source,
      scopes: analyzeScopes(this.#tree),
      state: EMPTY_STATE,
      modules: this.#library.modules,
      isTool: () => false,
      file: this.#file,
    });
    return this.#analyzed;
  }

  /** What the file's own classes and imports imply. */
  #ownFacts(): Fact[] {
    return this.#analysis.scopes.nodes
      .filter(({ type }) => type === 'ClassDef' || type === 'Import' || type === 'ImportFrom')
      .flatMap((node) => factsOf(node, this.#analysis));
  }

  #allFacts(): Set<Fact> {
    const { gaps } = this.#library;
    const isImport = (fact: Fact) => fact.startsWith('import ');
    const own = this.#ownFacts();
    const imported = own.filter(isImport).flatMap((fact) => {
      const module = fact.slice('import '.length);
      const name = gaps.modules.get(module)?.file ?? module;
      return typeof gaps.files.get(name) === 'string' ? this.#library.sourceFile(name).#ownFacts() : [];
    });
    return new Set([...STANDING_FACTS, ...own, ...imported.filter((fact) => !isImport(fact))]);
  }

  #compile(name: string): Unit {
    const statements = this.definitions.get(name);
    if (!statements) throw new Error(`The prelude file "${this.#file.name}" does not define ${name}.`);
    this.#facts ??= this.#file.raw ? new Set() : this.#allFacts();
    const c = new Rewriter({
      analysis: this.#analysis,
      rules: this.#file.raw ? this.#library.rawRules : this.#library.rules,
      facts: this.#facts,
      access: { env: true, clock: true, files: true },
      generation: 0,
    });
    const global = globalName(`${this.#file.name}.${name}`);
    const write = (node: Statement): Line[] => {
      if (node.type !== 'FunctionDef' && node.type !== 'ClassDef') return c.statement(node);
      // We define it inside a function, so that error messages show its own name, and it does not take that name from
      // the script.
      return [
        clause('def', `${global}()`, [...c.statement(node), `return ${name}`]),
        `${global} = ${global}()`,
      ];
    };
    try {
      const code = render(statements.flatMap(write));
      const facts = [...c.learned];
      // A handler must be ready to unpack what this code throws, however a script comes to call it.
      if (c.uses.has('exceptions.throw')) facts.push('exceptions');
      for (const statement of this.#file.raw ? [] : statements)
        walk(
          statement,
          (node) => void (node.type === 'ClassDef' && facts.push(...factsOf(node, this.#analysis))),
        );
      const isReplaceable = statements.every((node) => node.type === 'FunctionDef' && !node.decorators[0]);
      return {
        code,
        hash: hashOf(code),
        isReplaceable,
        uses: c.uses,
        facts,
        position: statements[0]?.start ?? 0,
      };
    } catch (error) {
      if (!(error instanceof CompileRefusal)) throw error;
      throw new Error(
        `In the prelude file "${this.#file.name}", ${describeAt(this.#source, error.offset, error.message)}`,
      );
    }
  }
}
