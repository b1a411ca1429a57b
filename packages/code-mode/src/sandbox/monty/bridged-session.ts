import type { PythonValue } from '../python-value.ts';
import type {
  Answer,
  FutureResult,
  Progress,
  PythonError,
  Sandbox,
  SavedInterpreter,
  Session,
  SessionOptions,
} from '../sandbox.ts';
import { BRIDGE, type BridgeRequest, type Report, readRequest, reportQuery } from './bridge.ts';
import { inPlainWords, isParseError } from './quirks.ts';

export type ScriptEvent =
  | BridgeRequest
  | { type: 'waiting'; ids: number[] }
  | { type: 'done'; value: PythonValue }
  /** `isParseError` means that none of the code ran. */
  | { type: 'failed'; error: PythonError; isParseError: boolean };

/**
 * A session as the engine sees it: with the bridge loaded, its calls read as requests, and Monty's quirks evened out.
 * It wraps a `Session` rather than being one, because a sandbox may come from another release's copy of this package.
 */
export class BridgedSession {
  readonly #session: Session;
  #heldResults: FutureResult[] = [];

  constructor(sandbox: Sandbox, options: Omit<SessionOptions, 'bootstrap'>) {
    this.#session = sandbox.open({ ...options, bootstrap: BRIDGE });
  }

  get usedCpuMs(): number {
    return this.#session.usedCpuMs;
  }

  run(setup: string[], code: string): Promise<ScriptEvent> {
    this.#heldResults = [];
    return this.#session.run(setup, code).then(this.#read);
  }

  answer(id: number, answer: Answer): Promise<ScriptEvent> {
    return this.#session.answer(id, answer).then(this.#read);
  }

  /** Resolves awaited futures, whose coroutines go on in this order. */
  resolve(results: FutureResult[]): Promise<ScriptEvent> {
    // Given several results at once, Monty runs the coroutine that stopped last ahead of its turn. So we send the first
    // result alone, and the rest when it next waits.
    this.#heldResults = results.slice(1);
    return this.#session.resolve(results.slice(0, 1)).then(this.#read);
  }

  save(): Promise<SavedInterpreter> {
    return this.#session.save();
  }

  /**
   * Saves the interpreter once its code has ended, and says what the code left. `otherUnawaited` is Python for the
   * names of more unawaited calls, which the bridge does not know of. Without a question the report is empty.
   */
  async saveAndReport(
    question: { variables: string[]; otherUnawaited: string | undefined } | undefined,
  ): Promise<Report & { interpreter: SavedInterpreter }> {
    const query = reportQuery(question?.variables ?? [], question?.otherUnawaited);
    const { state, value } = await this.#session.saveAndQuery(question && query.code);
    return { interpreter: state, ...query.read(value) };
  }

  /** `goesOnSoon` is for a session that has just been saved, so that the next one may take over its worker. */
  close({ goesOnSoon = false } = {}): void {
    if (goesOnSoon && this.#session.linger) this.#session.linger();
    else this.#session.close();
  }

  readonly #read = (progress: Progress): ScriptEvent | Promise<ScriptEvent> => {
    switch (progress.type) {
      case 'call':
        return readRequest(progress);
      case 'failed':
        return {
          type: 'failed',
          error: inPlainWords(progress.error),
          isParseError: isParseError(progress.error),
        };
      case 'waiting': {
        const awaited = new Set(this.#heldResults.length > 0 ? progress.ids : []);
        const results = this.#heldResults.splice(0).filter(({ id }) => awaited.has(id));
        return results.length > 0 ? this.#session.resolve(results).then(this.#read) : progress;
      }
      default:
        return progress;
    }
  };
}
