import type { PreparedSnippet, PrepareOptions, RewriteRequest, RewriteResult } from 'monty-code-mode-python';
import type { PythonEntry, PythonValue } from './python-value.ts';

/** Somewhere to run Python. It holds no conversation: a session starts from saved bytes and ends in them. */
export interface Sandbox {
  /** The interpreter whose saved state this sandbox reads and writes. */
  readonly runtime: string;
  /** Takes no resources until the session's first request. */
  open(options: SessionOptions): Session;
  /** Limits that the sandbox imposes whatever a session asks, once it knows them. */
  ceilings?(): Ceilings | undefined;
  /** Applies the compatibility layer where the sandbox is, for a build that leaves the layer out. */
  rewrite?(request: RewriteRequest): Promise<RewriteResult>;
  /** Set by a sandbox that runs another Python than the worker's. */
  readonly dialect?: Dialect;
}

export interface Dialect {
  prepareSnippet(input: string, options: PrepareOptions): PreparedSnippet;
  /** What the tool description says about this Python. */
  manual: string;
  /** Throws a `TypeError` for an entry point (`owner`) or an option that cannot work here. */
  accept(owner: string, options: object, warn: (message: string) => void): void;
}

export type Ceilings = Pick<SessionOptions, 'cpuMs' | 'memoryBytes'>;

/** An interpreter at rest. It is immutable, so any number of sessions can start from it. */
export interface SavedInterpreter {
  checkpoint: Uint8Array;
  /** What has happened since, if the checkpoint is large enough to be worth sharing with later states. */
  log?: {
    /** Each save adds one. Neighbours may be joined. */
    segments: Uint8Array[];
    /** An estimate of what replaying them takes. */
    replayMs: number;
  };
}

export interface SessionOptions {
  /** What `save` returned. Without it the session is new, and has run only `bootstrap`. */
  state: SavedInterpreter | undefined;
  bootstrap: string;
  memoryBytes: number;
  cpuMs: number;
  /** How much of the host's memory one result, or one call's arguments, may take. Default: no limit. */
  maxValueBytes?: number;
  onPrint(text: string): void;
}

/** One interpreter, one request at a time. A request that rejects, with a `SandboxError`, ends the session. */
export interface Session {
  readonly usedCpuMs: number;
  /**
   * Runs `setup`, which must not call the host, and then `code`. Each text is one numbered input. Where a new
   * session's setup has several texts, the first is likely to recur, and what it leaves may be kept for other sessions.
   */
  run(setup: string[], code: string): Promise<Progress>;
  /** Answers the `call` or `os` request at which the code stopped. */
  answer(id: number, answer: Answer): Promise<Progress>;
  /** Resolves calls that were answered with `later`. Each must be among those that the code is `waiting` for. */
  resolve(results: FutureResult[]): Promise<Progress>;
  /** Saves the interpreter, finished or in the middle of its code. */
  save(): Promise<SavedInterpreter>;
  /** Saves the interpreter once its code has ended, then evaluates `query` without changing what was saved. */
  saveAndQuery(query: string | undefined): Promise<{ state: SavedInterpreter; value: PythonValue }>;
  /** Frees the interpreter at once, stopping any running code. */
  close(): void;
  /** In place of `close`, after `save`: a session that soon starts from that state may take over the worker. */
  linger?(): void;
}

export type Progress =
  | {
      type: 'call';
      id: number;
      name: string;
      args: PythonValue[];
      kwargs: PythonEntry[] /** What the arguments take in the host. */;
      bytes?: number;
    }
  | { type: 'os'; id: number; request: OsRequest }
  | { type: 'waiting'; ids: number[] }
  | { type: 'done'; value: PythonValue }
  | { type: 'failed'; error: PythonError };

export type FutureResult = { id: number; value: PythonValue };

export type Answer =
  | { type: 'value'; value: PythonValue }
  | { type: 'raise'; exception: string; message: string }
  | { type: 'later' }
  | { type: 'undefined'; name: string };

export interface PythonError {
  type: string;
  message: string;
  /** Outermost first. `input` counts the texts that the interpreter has run, from 0 for the bootstrap. */
  frames: { input: number; line: number; functionName: string | undefined }[];
}

export type PathOperation =
  | 'exists'
  | 'isFile'
  | 'isDirectory'
  | 'isSymlink'
  | 'readText'
  | 'readBytes'
  | 'stat'
  | 'list'
  /** Ours, not Monty's: each name, whether it leads to a directory, and whether it is a link. */
  | 'scan'
  | 'resolve'
  | 'absolute'
  | 'unlink'
  | 'removeDirectory';

export type OsRequest =
  | { operation: PathOperation; path: string }
  | { operation: 'writeText' | 'appendText'; path: string; data: string }
  | { operation: 'writeBytes' | 'appendBytes'; path: string; data: Uint8Array }
  | { operation: 'open'; path: string; mode: string }
  | { operation: 'makeDirectory'; path: string; parents: boolean; existOk: boolean }
  | { operation: 'rename'; path: string; target: string }
  | { operation: 'getenv'; name: string; fallback: PythonValue }
  | { operation: 'environ' | 'today' }
  | { operation: 'now'; zone: { offsetSeconds: number; name: string | undefined } | undefined };
