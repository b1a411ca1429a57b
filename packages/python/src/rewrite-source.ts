import { rejectInvalidPython } from './check/invalid-python.ts';
import { type Compiled, type CompileJob, compile, withPrivateNames } from './compile.ts';
import { gaps } from './gaps.ts';
import { builtLibrary } from './link/built-library.ts';
import { Library } from './link/library.ts';
import { type Refused, refusedSyntax } from './refused.ts';
import { describeLine, LineIndex } from './syntax/lines.ts';
import { CompileRefusal } from './transform/compile-refusal.ts';

export type RewriteJob = CompileJob;

/** Plain JSON, since an edge runtime gets it from the sandbox server. */
export type RewriteResult = ({ ok: true } & Compiled) | Refused;

let shared: Library | undefined;

/** The library of all tables. */
export function library(): Library {
  shared ??= new Library(gaps(), builtLibrary);
  return shared;
}

/** Turns a snippet into Python that means on Monty what it would on CPython, or refuses it. */
export async function rewriteSource(job: RewriteJob): Promise<RewriteResult> {
  let compiled = job;
  try {
    rejectInvalidPython(job.scopes);
    compiled = withPrivateNames(job);
    return { ok: true, ...(await compile(compiled, library())) };
  } catch (error) {
    if (!(error instanceof CompileRefusal)) return refusedSyntax(job.source, error);
    const line = new LineIndex(compiled.source).lineAt(error.offset);
    return {
      ok: false,
      kind: error.kind,
      title: error.title,
      message: describeLine(job.source, line, error.message),
    };
  }
}
