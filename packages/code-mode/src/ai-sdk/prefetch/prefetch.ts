import type { ModelMessage } from 'ai';
import type { Catalog } from '../../catalog/catalog.ts';
import type { RunCodeOutput } from '../../repl/output.ts';
import type { PendingCall } from '../../repl/pending-call.ts';
import { toJsonText } from '../../repl/values/record-value.ts';
import type { BridgeRequest } from '../../sandbox/monty/index.ts';
import { withNote } from '../with-note.ts';
import type { EarlyCall } from './early-call.ts';
import { Fork, type ForkSource } from './fork.ts';
import { isRepeatable } from './is-repeatable.ts';
import { describeUnused, type UntoldEntry, untoldReads } from './untold-reads.ts';

/** The SDK tells a tool of neither a broken stream nor a denial, so a script that is silent for this long is given up. */
const MAX_IDLE_MS = 15_000;

export interface PrefetchOptions {
  toolCallId: string;
  messages: ModelMessage[];
  /** Each ends the prefetch. */
  signals: (AbortSignal | undefined)[];
  open(toolState: Record<string, string>): Promise<ForkSource>;
}

/**
 * The early reads of one `run_code` call. The real run decides everything: its nth call gets the nth early result
 * only if that call and all before it are the same as the fork's, and it has done nothing else that a fork may not.
 * So no read after a write is early, whatever the fork ran.
 */
export class Prefetch {
  readonly toolCallId: string;
  /** Early calls write their tool state here, and the real run continues with it. */
  readonly toolState: Record<string, string> = {};
  readonly #fork: Fork;
  readonly #signals: (AbortSignal | undefined)[];
  /** How many of the fork's calls the real run has made too. */
  #matched = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #untold: UntoldEntry | undefined;
  #hasRealRun = false;
  #isClosed = false;

  constructor({ toolCallId, messages, signals, open }: PrefetchOptions) {
    this.toolCallId = toolCallId;
    this.#fork = new Fork(toolCallId);
    this.#signals = signals;
    for (const signal of signals) signal?.addEventListener('abort', this.close);
    if (signals.some((signal) => signal?.aborted)) this.close();
    if (this.#isClosed) return;
    this.#keepAlive();
    open(this.toolState)
      .then((source) => {
        if (this.#isClosed || this.#hasRealRun) return;
        this.#untold = untoldReads.expect(source.context.records.scope, messages, this);
        return this.#fork.run(source);
      })
      // A fork's errors are ignored, because the real run will meet the same ones and report them.
      .catch(() => {});
  }

  add(delta: string): void {
    if (this.#isClosed) return;
    this.#keepAlive();
    this.#fork.add(delta);
  }

  /** The real run is starting. Returns nothing if one already has. */
  handOver(): this | undefined {
    if (this.#hasRealRun) return undefined;
    this.#hasRealRun = true;
    this.#fork.stop();
    this.#untold?.forget();
    this.#untold = undefined;
    return this;
  }

  /** The real run's `beforeRequest`. */
  watchRequests(catalog: Catalog): (request: BridgeRequest) => void {
    return (request) => {
      if (!this.#isClosed && !isRepeatable(request, catalog)) this.#discardUnmatched();
    };
  }

  /** For each call that the real run hands out, in order. */
  match(pending: PendingCall): EarlyCall | undefined {
    const early = this.#fork.calls[this.#matched];
    if (early?.fate !== 'open' || !early.matches(pending)) return void this.#discardUnmatched();
    this.#matched++;
    this.#keepAlive();
    return early;
  }

  /** The matched call with this id, if the SDK is about to run it with the input that it had. */
  matchedCall(toolCallId: string, input: unknown): EarlyCall | undefined {
    const early = this.#fork.calls.find(
      (each, index) => index < this.#matched && each.toolCallId === toolCallId,
    );
    if (early?.fate !== 'open') return undefined;
    if (early.inputText === toJsonText(input)) return early;
    return void this.close();
  }

  /** Ends the prefetch, and adds to a failed script's output the reads that ran for nothing. */
  conclude(output: RunCodeOutput): RunCodeOutput {
    this.close();
    const unused = this.#fork.calls.filter(({ fate }) => fate === 'discarded');
    if (unused.length === 0) return output;
    const noted =
      output.status === 'error' ? withNote(output, describeUnused(unused, 'this script')) : output;
    return { ...noted, unusedReads: unused.length };
  }

  /** Aborts every call that the real run has not taken over. */
  readonly close = (): void => {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#fork.stop();
    clearTimeout(this.#idleTimer);
    for (const signal of this.#signals) signal?.removeEventListener('abort', this.close);
    for (const early of this.#fork.calls) early.discard();
    this.#untold?.file(this.#fork.calls);
  };

  #discardUnmatched(): void {
    if (this.#fork.calls[this.#matched]?.fate !== 'open') return;
    for (const early of this.#fork.calls.slice(this.#matched)) early.discard();
  }

  #keepAlive(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(this.close, MAX_IDLE_MS);
    // Edge runtimes return a number.
    this.#idleTimer.unref?.();
  }
}
