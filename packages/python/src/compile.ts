import { Analysis } from './analyze/analysis.ts';
import { factsOf } from './analyze/facts.ts';
import { impliedImports } from './analyze/implied-imports.ts';
import { analyzeScopes, type Scopes } from './analyze/scopes.ts';
import type { Library } from './link/library.ts';
import { Linker } from './link/link-snippet.ts';
import { Pacer } from './pacer.ts';
import { splitPath } from './refs.ts';
import type { Access, PythonState } from './state.ts';
import type { Module } from './syntax/ast.ts';
import { parseModule } from './syntax/parse.ts';
import { manglePrivateNames } from './syntax/private-names.ts';
import { BlockSplitter } from './transform/long-blocks.ts';
import { type Line, render } from './transform/output-lines.ts';
import { Rewriter } from './transform/rewriter.ts';

/** No statement this short needs to be split, so ordinary code is spared the search. */
const SHORT_STATEMENT_CHARS = 1000;

export interface CompileJob {
  source: string;
  scopes: Scopes;
  /** What earlier snippets left. */
  state: PythonState;
  access: Access;
  isTool(name: string): boolean;
}

export interface Compiled {
  /** Feeds to run first. They call nothing on the host. */
  setup: string[];
  /** What Monty runs, with the line numbers of the source. Its last expression is the result. */
  code: string;
  /** The state once `setup` and `code` have been fed. */
  state: PythonState;
  /** The imports that the snippet left out, and `setup` makes. */
  implied: Record<string, string>;
}

/** The job with its private names spelled as CPython reads them. Its lines stay where they were. */
export function withPrivateNames(job: CompileJob): CompileJob {
  const source = manglePrivateNames(job.source, job.scopes.module.node as Module);
  return source === job.source ? job : { ...job, source, scopes: analyzeScopes(parseModule(source)) };
}

/** Analyzes a parsed snippet, transforms it and links it with the library. Throws a `CompileRefusal`. */
export async function compile(job: CompileJob, library: Library): Promise<Compiled> {
  const { source, scopes, state, access } = job;
  const pacer = new Pacer(source);
  const input = { ...job, modules: library.modules };
  const implied = impliedImports(new Analysis(input));
  const analysis = new Analysis({ ...input, state: { ...state, imports: { ...state.imports, ...implied } } });
  const linker = new Linker(library, analysis, state, implied);
  const { facts } = linker;
  for (const path of Object.values(implied))
    facts.add(`import ${library.modules.isModule(path) ? path : splitPath(path)[0]}`);
  if (pacer.isDue) await pacer.pause();
  for (const node of scopes.nodes) for (const fact of factsOf(node, analysis)) facts.add(fact);

  // The rewrite, and the units that it loads, can bring facts of their own, which may call for another pass.
  for (let splitsFunctions = false; ; ) {
    const { generation } = linker;
    const c = new Rewriter({ analysis, rules: library.rules, facts, access, generation, splitsFunctions });
    const splitter = new BlockSplitter(c, pacer);
    const lines: Line[] = [];
    for (const statement of c.tree.body) {
      const written = await c.pacedStatement(statement, pacer);
      const mayBeLong = statement.end - statement.start > SHORT_STATEMENT_CHARS;
      for (const line of mayBeLong ? await splitter.topLevel(written) : written) lines.push(line);
    }
    if (splitter.hasSplitFunction && !splitsFunctions) {
      splitsFunctions = true;
      continue;
    }
    if (pacer.isDue) await pacer.pause();
    let linked = linker.link(c);
    while (!linked && !c.isOutdated && linker.generation === generation) linked = linker.link(c);
    if (pacer.isDue) await pacer.pause();
    // Monty does not count an empty input, and tracebacks name inputs by their number.
    if (linked)
      return { ...linked, implied, code: lines.length === 0 ? 'pass' : c.changed ? render(lines) : source };
  }
}
