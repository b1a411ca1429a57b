import type { Analysis } from '../analyze/analysis.ts';
import { hasRivalImports, importedPath } from '../analyze/origin.ts';
import { type Fact, holds } from '../fact.ts';
import { globalName, type Ref } from '../refs.ts';
import type { Assumptions, PythonState } from '../state.ts';
import type { Alias, Module, Name, Node } from '../syntax/ast.ts';
import { importedRef, valueRef } from '../transform/members.ts';
import type { Rewriter } from '../transform/rewriter.ts';
import { reboundBuiltins, shadowedBuiltins } from '../transform/rules/names.ts';
import { staleFlag } from '../transform/versions.ts';
import { followsFacts } from './generated-units.ts';
import type { Library } from './library.ts';
import { loadOrder } from './load-order.ts';
import type { Unit } from './unit.ts';

const NO_ASSUMPTIONS: Assumptions = { generation: 0, absent: [], units: [], facts: [] };

/** Less library code than this is not worth a feed of its own. */
const MIN_HEAD_START_CHARS = 8000;

const codeOf = (units: ReadonlyMap<Ref, Unit>): string[] => loadOrder(units).map((unit) => unit.code);

const union = <Item>(...lists: Iterable<Item>[]): Item[] => [...new Set(lists.flatMap((list) => [...list]))];

/** The global names after the snippet. */
function namesAfter({ scopes, state }: Analysis): Pick<PythonState, 'variables' | 'imports'> {
  const variables = new Set(state.variables);
  const imports = new Map(Object.entries(state.imports));
  const { body } = scopes.module.node as Module;
  const firstCode = body.find(({ type }) => type !== 'Import' && type !== 'ImportFrom')?.start ?? Infinity;
  for (const [name, bindings] of scopes.module.bindings) {
    const aliases = bindings.filter((binding): binding is Alias => binding.type === 'Alias');
    const last = aliases.at(-1);
    const path = last && importedPath(last, scopes);
    const changes = variables.has(name) || (imports.get(name) ?? path) !== path;
    // An import below other code may never have run, so its name may still have the meaning from before.
    const hasRun = last && (last.start < firstCode || !(changes || hasRivalImports(bindings, scopes)));
    const isSure = hasRun && aliases.length === bindings.length;
    if (path) imports.set(name, path);
    if (isSure) variables.delete(name);
    else variables.add(name);
  }
  return { variables: [...variables], imports: Object.fromEntries(imports) };
}

/** The globals that functions read, although nothing has bound them yet. */
function freeNamesAfter(a: Analysis): string[] {
  const isFree = (node: Name) =>
    a.scopes.bindingsOf(node.id, node).length === 0 &&
    !(a.origin(node) || a.isTool(node.id) || a.earlierVariables.has(node.id)) &&
    a.mayRunLater(node);
  const names = a.scopes.nodes.flatMap((node) => (node.type === 'Name' && isFree(node) ? node.id : []));
  return union(a.state.freeNames ?? [], names);
}

function isRebound(name: string, { scopes, state }: Analysis): boolean {
  const before = Object.hasOwn(state.imports, name) ? state.imports[name] : name;
  const bindings = scopes.module.bindings.get(name) ?? [];
  return bindings.some((each) => each.type !== 'Alias' || importedPath(each, scopes) !== before);
}

/** Imports that another one may replace. Code cannot tell which it has, so each needs a value that works however it is used. */
function replacedImports({ scopes, state, modules }: Analysis, unsure: string[]): [string, Ref][] {
  return Object.entries(state.imports).flatMap(([name, path]): [string, Ref][] => {
    const isRival = (each: Node) => each.type === 'Alias' && importedPath(each, scopes) !== path;
    const isReplaced =
      unsure.includes(name) &&
      !state.variables.includes(name) &&
      scopes.module.bindings.get(name)?.some(isRival);
    return isReplaced && modules.has(path) ? [[name, modules.looseRef(path)]] : [];
  });
}

/** Joins one snippet to its REPL: what must be loaded before it, and the state after it. */
export class Linker {
  /** The REPL's facts. The set grows until neither the snippet nor the units that it loads add any. */
  readonly facts: Set<Fact>;
  readonly #library: Library;
  readonly #analysis: Analysis;
  readonly #before: PythonState;
  readonly #assumptions: Assumptions;
  readonly #implied: Record<string, string>;

  constructor(library: Library, analysis: Analysis, before: PythonState, implied: Record<string, string>) {
    this.facts = new Set(before.facts);
    this.#library = library;
    this.#analysis = analysis;
    this.#before = before;
    this.#assumptions = before.assumptions ?? NO_ASSUMPTIONS;
    this.#implied = implied;
  }

  /** Whether this snippet brings something that earlier functions took to be absent. */
  get #breaksAssumptions(): boolean {
    return this.#assumptions.absent.some((fact) =>
      fact.startsWith('rebound ')
        ? isRebound(fact.slice('rebound '.length), this.#analysis)
        : holds(this.facts, fact),
    );
  }

  get generation(): number {
    return this.#assumptions.generation + (this.#breaksAssumptions ? 1 : 0);
  }

  /** Returns undefined if linking has added facts, so that the snippet must be linked again with them. */
  link(c: Rewriter): { setup: string[]; state: PythonState } | undefined {
    const [before, library, facts] = [this.#before, this.#library, this.facts];
    const { scopes } = this.#analysis;
    const known = facts.size;
    const names = namesAfter(this.#analysis);
    const broken = this.#breaksAssumptions ? this.#assumptions : undefined;
    const isUnbound = (name: string) =>
      !before.provided.includes(name) &&
      !before.variables.includes(name) &&
      !Object.hasOwn(before.imports, name);
    const provided = union(c.provided, reboundBuiltins(scopes)).filter(isUnbound);
    const aliases = new Map<string, Ref>([
      ...provided.flatMap((name) =>
        c.isTool(name) ? [] : [[name, valueRef(`builtins.${name}`, c)] as const],
      ),
      ...replacedImports(this.#analysis, names.variables),
      ...Object.entries(this.#implied).map(([name, path]) => [name, importedRef(name, path, c)] as const),
    ]);
    const units = library.reachableUnits(
      [
        ...c.uses.keys(),
        ...aliases.values(),
        ...shadowedBuiltins(scopes.module.bindings.keys()),
        ...(broken?.units.filter((ref) => library.defines(ref)) ?? []),
        ...(facts.size > before.facts.length ? Object.keys(before.units).filter(followsFacts) : []),
      ],
      facts,
    );
    for (const fact of union(
      c.learned,
      broken?.facts ?? [],
      ...[...units.values()].map((unit) => unit.facts),
    ))
      facts.add(fact);
    if (facts.size > known) return undefined;

    for (const [ref, { hash, isReplaceable }] of units)
      if (before.units[ref] === hash || (before.units[ref] !== undefined && !isReplaceable))
        units.delete(ref);
    const first = this.#headStart(units);
    const rest = [
      ...codeOf(new Map([...units].filter(([ref]) => !first.has(ref)))),
      ...provided.filter(c.isTool).map((name) => `${name} = _mcm_tool("${name}")`),
      ...[...aliases].map(([name, ref]) => `${name} = ${globalName(ref)}`),
      ...(broken ? [`${staleFlag(broken.generation)} = True`] : []),
      ...(c.versions.isFlagRead ? [`${staleFlag(this.generation)} = False`] : []),
    ].join('\n');
    const loaded = {
      ...before.units,
      ...Object.fromEntries([...units].map(([ref, unit]) => [ref, unit.hash])),
    };
    return {
      setup: first.size > 0 ? [codeOf(first).join('\n'), rest || 'pass'] : rest ? [rest] : [],
      state: {
        ...names,
        freeNames: freeNamesAfter(this.#analysis),
        provided: [...before.provided, ...provided],
        units: loaded,
        facts: [...facts],
        assumptions: this.#assumptionsAfter(c, loaded),
      },
    };
  }

  /**
   * What a new REPL loads in a feed of its own: its largest unit, with all that this needs. Other scripts that use
   * that unit often start with the very same text, so a sandbox can keep the interpreter that has run it.
   */
  #headStart(units: ReadonlyMap<Ref, Unit>): ReadonlyMap<Ref, Unit> {
    const isNew = Object.keys(this.#before.units).length === 0;
    const [largest] = isNew ? [...units].sort(([, a], [, b]) => b.code.length - a.code.length) : [];
    const needed = this.#library.reachableUnits(largest ? [largest[0]] : [], this.facts);
    const chars = [...needed.values()].reduce((total, { code }) => total + code.length, 0);
    return chars >= MIN_HEAD_START_CHARS ? needed : new Map();
  }

  #assumptionsAfter({ versions }: Rewriter, loaded: PythonState['units']): Assumptions | undefined {
    const { generation } = this;
    const kept = this.#breaksAssumptions ? { ...NO_ASSUMPTIONS, generation } : this.#before.assumptions;
    if (!versions.isFlagRead) return kept;
    return {
      generation,
      absent: union(kept?.absent ?? [], versions.assumed),
      units: union(kept?.units ?? [], versions.deferredUnits).filter((ref) => !Object.hasOwn(loaded, ref)),
      facts: union(kept?.facts ?? [], versions.deferredFacts),
    };
  }
}
