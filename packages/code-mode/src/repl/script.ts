import { isCleanExit } from 'monty-code-mode-python';
import {
  BridgedSession,
  FORGET_UNAWAITED,
  runtimeErrorReply,
  type ScriptEvent,
  valueReply,
} from '../sandbox/monty/index.ts';
import type { SavedInterpreter } from '../sandbox/sandbox.ts';
import { SandboxError } from '../sandbox/sandbox-error.ts';
import { unlessAborted } from '../util/abort.ts';
import { Alarm } from '../util/alarm.ts';
import { CallLedger, type SavedLedger } from './call-ledger.ts';
import type { CallOutcome } from './call-outcome.ts';
import { type Conclusion, concludeWithoutState, concludeWithState } from './conclude.ts';
import { describeError } from './describe-error.ts';
import type { ScriptContext } from './engine.ts';
import { Host, type SavedHost } from './host.ts';
import { limitError } from './limits.ts';
import type { RunCodeEnding, RunCodeError, RunCodeOutput } from './output.ts';
import type { PendingCall } from './pending-call.ts';
import { planScript, type ScriptOrigin, type ScriptRequest } from './plan-script.ts';
import { appCodeError, type Snippet } from './preparation.ts';
import { PrintBuffer, type SavedPrints } from './print-buffer.ts';
import { readResult } from './read-result.ts';
import { Replies, type SavedReplies } from './replies.ts';
import { jsonTextNotes, noteShape } from './returned-shapes.ts';
import { sandboxFailure } from './sandbox-failure.ts';
import { type SavedClock, ScriptClock } from './script-clock.ts';
import type { ReplState } from './snapshot.ts';
import type { StoredInterpreter } from './stored-interpreter.ts';

/**
 * Where the interpreter has stopped. A script with no concurrency waits inside its call and not on a future, which
 * saves a round trip.
 */
type Position = { at: 'start' } | { at: 'call'; id: number } | { at: 'futures'; ids: number[] };

/** Together with the saved interpreter, this is all that another process needs to resume the script. */
export interface SavedScript {
  origin: ScriptOrigin;
  repl: ReplState;
  /** The one that is running, and any after it. */
  snippets: Snippet[];
  position: Position;
  usedCpuMs: number;
  host: SavedHost;
  calls?: SavedLedger;
  clock?: SavedClock;
  prints?: SavedPrints;
  replies?: SavedReplies;
}

/**
 * One snippet's life. It hands out batches of calls through `calls` and takes their outcomes through
 * `settle`, and does not know who runs them. Whoever starts or restores a script must `close` it.
 */
export class Script {
  readonly calls: CallLedger;
  readonly clock: ScriptClock;
  readonly #context: ScriptContext;
  readonly #saved: SavedScript;
  readonly #startedFrom: StoredInterpreter | undefined;
  readonly #session: BridgedSession;
  readonly #host: Host;
  readonly #prints: PrintBuffer;
  readonly #alarm = new Alarm();
  readonly #interrupt = new AbortController();
  readonly #replies: Replies;
  #wallTimer: ReturnType<typeof setTimeout> | undefined;
  #refusal: RunCodeError | undefined;
  #conclusion: Conclusion | undefined;

  static async start(context: ScriptContext, request: ScriptRequest): Promise<Script> {
    const { origin, snapshot, snippets, refusal } = await planScript(context, request);
    const { repl, interpreter } = snapshot;
    const host: SavedHost = { requests: 0, refusedCalls: 0, os: repl.os };
    const saved: SavedScript = { origin, repl, snippets, position: { at: 'start' }, usedCpuMs: 0, host };
    const script = new Script(context, saved, interpreter);
    script.#refusal = refusal;
    return script;
  }

  constructor(context: ScriptContext, saved: SavedScript, interpreter: StoredInterpreter | undefined) {
    context.abortSignal?.throwIfAborted();
    const { limits, sandbox } = context.engine;
    this.#context = context;
    this.#saved = saved;
    this.#startedFrom = interpreter;
    this.calls = new CallLedger(saved.origin.toolCallId, limits, saved.calls);
    this.clock = new ScriptClock(saved.clock);
    this.#prints = new PrintBuffer(limits.maxPrintBytes, saved.prints);
    this.#replies = new Replies(saved.replies);
    this.#host = new Host(
      context,
      {
        toolCallId: saved.origin.toolCallId,
        calls: this.calls,
        clock: this.clock,
        replies: this.#replies,
        repl: saved.repl,
      },
      saved.host,
    );
    this.#session = new BridgedSession(sandbox, {
      state: interpreter,
      memoryBytes: limits.memoryBytes,
      maxValueBytes: limits.maxValueBytes,
      cpuMs: limits.cpuMs - saved.usedCpuMs,
      onPrint: (text) => saved.snippets[0]?.isPreamble || this.#prints.add(text),
    });
    context.abortSignal?.addEventListener('abort', this.#onAbort);
    this.#watchWallTime();
  }

  get hasEnded(): boolean {
    return this.#conclusion !== undefined;
  }

  /** Fires on an abort and at `wallMs`, when calls in flight are given up. */
  get interrupted(): AbortSignal {
    return this.#interrupt.signal;
  }

  /** Runs Python until it has to wait for a call or a timer, or ends. Rejects only on an abort. */
  async advance(): Promise<void> {
    if (this.#conclusion) return;
    try {
      if (this.clock.nowMs >= this.#context.engine.limits.wallMs) this.#watchWallTime();
      this.interrupted.throwIfAborted();
      let event = await (this.#refusal ? this.fail(this.#refusal) : this.#resume());
      while (event) event = await this.#follow(event);
    } catch (error) {
      const { abortSignal, engine } = this.#context;
      abortSignal?.throwIfAborted();
      if (this.interrupted.aborted) await this.fail(limitError('wallMs', engine.limits));
      else if (error instanceof SandboxError) await this.fail(sandboxFailure(error, engine));
      else throw error;
    }
  }

  settle(call: PendingCall, outcome: CallOutcome): void {
    this.calls.settle(call, outcome);
    const done = outcome.status === 'done';
    this.#replies.add(call, done ? valueReply(outcome.payload) : runtimeErrorReply(outcome.error));
    if (done) noteShape(this.#context, this.#saved.repl, call.toolName, outcome.shape);
    this.wake();
  }

  /** Resolves once `advance` may have something to do. */
  wait(): Promise<void> {
    const dueMs = this.clock.isHeld ? undefined : this.clock.nextDueMs;
    const { wallMs } = this.#context.engine.limits;
    return this.#alarm.wait(dueMs === undefined ? undefined : Math.min(wallMs, dueMs - this.clock.nowMs));
  }

  wake(): void {
    this.#alarm.ring();
  }

  /** Ends the script where it stands, and keeps the state from before it. */
  async fail(error: RunCodeError): Promise<undefined> {
    this.#session.close();
    this.#stopWork();
    this.#conclusion = await concludeWithoutState(this.#context, this.#saved.origin, error);
  }

  /** Saves a script that is waiting for calls. Rejects with a `SandboxError`. */
  async save(): Promise<{
    script: SavedScript;
    interpreter: SavedInterpreter;
    from: StoredInterpreter | undefined;
  }> {
    const interpreter = await this.#session.save();
    const script: SavedScript = {
      ...this.#saved,
      // The interpreter already has the code that it is running.
      snippets: this.#saved.snippets.map((each, index) =>
        index > 0 ? each : { ...each, setup: [], code: '' },
      ),
      usedCpuMs: this.#saved.usedCpuMs + this.#session.usedCpuMs,
      host: this.#host.save(),
      calls: this.calls.save(),
      clock: this.clock.save(),
      prints: this.#prints.save(),
      replies: this.#replies.save(),
    };
    return { script, interpreter, from: this.#startedFrom };
  }

  /** The final output once the script has ended, and until then its progress. */
  output(): RunCodeOutput {
    const { origin } = this.#saved;
    const { ending, state, variables, notes } = this.#conclusion ?? {
      ...origin,
      ending: { status: 'running' as const },
      state: origin.token,
    };
    const stdout = this.#prints.text();
    const { deliveries } = this.#host;
    const { maxResultChars } = this.#context.engine.limits;
    return {
      version: 1,
      ...ending,
      stdout,
      calls: this.calls.record(),
      ...(deliveries.length > 0 && { deliveries: [...deliveries] }),
      ...(state !== undefined && { state }),
      variables,
      ...(notes.length > 0 && { notes }),
      ...(stdout.length > maxResultChars && { shownChars: maxResultChars, printedChars: this.#prints.chars }),
    };
  }

  /** `goesOnSoon` is for a script that has just been saved, and that this request expects to restore. */
  close({ goesOnSoon = false } = {}): void {
    clearTimeout(this.#wallTimer);
    this.#context.abortSignal?.removeEventListener('abort', this.#onAbort);
    this.#session.close({ goesOnSoon });
  }

  #resume(): Promise<ScriptEvent> | undefined {
    const { position } = this.#saved;
    if (position.at === 'start') return this.#runSnippet();
    if (position.at === 'call') {
      const [reply] = this.#replies.take([position.id]);
      return reply && this.#session.answer(reply.id, { type: 'value', value: reply.value });
    }
    for (const sandboxId of this.clock.takeDue()) this.#replies.add({ sandboxId }, null);
    const results = this.#replies.take(position.ids);
    return results.length > 0 ? this.#session.resolve(results) : undefined;
  }

  #runSnippet(): Promise<ScriptEvent> | undefined {
    const { repl, snippets } = this.#saved;
    const [snippet] = snippets;
    if (!snippet) return undefined;
    const setup = repl.hasUnawaited ? [FORGET_UNAWAITED, ...snippet.setup] : snippet.setup;
    repl.hasUnawaited = false;
    repl.python = snippet.state;
    repl.inputs += setup.length + 1;
    repl.sources[repl.inputs - 1] = snippet.source;
    return this.#session.run(setup, snippet.code);
  }

  /**
   * Handles one event from the interpreter. It resolves to the next event, or to nothing if the script waits or has
   * ended.
   */
  async #follow(event: ScriptEvent): Promise<ScriptEvent | undefined> {
    if (event.type === 'done' || event.type === 'failed') return this.#endSnippet(event);
    if (event.type === 'waiting') {
      this.#saved.position = { at: 'futures', ids: event.ids };
      if (this.calls.canStart) {
        // Calls go out before a due timer is served, or a loop of short sleeps would starve them.
        this.wake();
        return undefined;
      }
      const resumed = this.#resume();
      if (resumed || this.calls.hasPending || this.clock.nextDueMs !== undefined) return resumed;
      return this.fail({ kind: 'runtime', message: 'The snippet awaits something that can never finish.' });
    }
    const response = await unlessAborted(this.#host.respond(event), this.interrupted);
    if (response.type === 'stop') return this.fail(response.error);
    if (response.type !== 'queued') return this.#session.answer(event.id, response);
    if (this.#saved.snippets[0]?.concurrent) return this.#session.answer(event.id, { type: 'later' });
    this.#saved.position = { at: 'call', id: event.id };
    return undefined;
  }

  async #endSnippet(event: ScriptEvent & { type: 'done' | 'failed' }): Promise<ScriptEvent | undefined> {
    const { engine, toolbox } = this.#context;
    const { origin, repl, snippets } = this.#saved;
    const [snippet] = snippets;
    const error =
      event.type === 'failed' && (snippet?.isPreamble || !isCleanExit(event.error))
        ? describeError(event, repl, toolbox.catalog, this.calls.record())
        : undefined;
    if (snippet?.isPreamble) {
      if (error) return this.fail(appCodeError(snippet.option, error, engine.warn));
      // The model did not write it, so it stays out of tracebacks.
      if (!snippet.isTraced) delete repl.sources[repl.inputs - 1];
      snippets.shift();
      return this.#runSnippet();
    }
    if (error?.kind === 'syntax') return this.fail(error);
    this.#stopWork();
    const ending: RunCodeEnding = error
      ? { status: 'error', error }
      : readResult(event.type === 'done' ? event.value : null, engine.limits);
    if (ending.status === 'done' && this.#prints.chars > 0 && !snippet?.source.includes('loads'))
      origin.notes.push(...jsonTextNotes(this.#context, repl, this.calls.record()));
    repl.os = this.#host.save().os;
    const ended = {
      origin,
      repl,
      startedFrom: this.#startedFrom,
      session: this.#session,
      names: snippet?.variables ?? [],
    };
    this.#conclusion = await concludeWithState(this.#context, ended, ending);
    this.#session.close();
    return undefined;
  }

  #stopWork(): void {
    this.calls.close();
    this.clock.clearTimers();
  }

  readonly #onAbort = (): void => this.#stopNow(this.#context.abortSignal?.reason);

  #watchWallTime(): void {
    clearTimeout(this.#wallTimer);
    const { wallMs } = this.#context.engine.limits;
    const leftMs = wallMs - this.clock.nowMs;
    if (leftMs <= 0)
      this.#stopNow(new DOMException(`The snippet ran out of time (wallMs is ${wallMs}).`, 'TimeoutError'));
    else this.#wallTimer = setTimeout(() => this.#watchWallTime(), Math.ceil(leftMs));
  }

  #stopNow(reason: unknown): void {
    this.#interrupt.abort(reason);
    this.#session.close();
    this.wake();
  }
}
