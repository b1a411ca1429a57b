import type { JSONValue } from 'ai';
import type { CallOutcome } from '../../repl/call-outcome.ts';
import type { Limits } from '../../repl/limits.ts';
import type { NestedCall, RunCodeInput, RunCodeOutput } from '../../repl/output.ts';
import type { SavedCall } from '../../repl/pending-call.ts';
import type { SavedScript } from '../../repl/script.ts';
import { stateKey } from '../../repl/snapshot.ts';
import { RecordError } from '../../store/record-error.ts';
import type { Records, StoredRecord } from '../../store/records.ts';
import { sleep } from '../../util/abort.ts';
import { isToken } from '../../util/token.ts';

/** What the step in which the model wrote a script allowed it, and still does on any other server. */
export interface Grant {
  functions: string[];
  /** If the app's `prepareStep` chose them. */
  activeTools?: string[];
}

export interface StageBase {
  kind: 'script';
  toolCallId: string;
  input: RunCodeInput;
  grant: Grant;
  /** The token of the REPL that the script starts from. */
  previous?: string;
  /** The stages that moved their record of ended calls aside, so that later ones need not carry it. */
  archives?: number[];
  /** The next stage exists, so nothing may run from this one. */
  passed?: boolean;
}

export type PausedStage = StageBase & {
  phase: 'paused';
  batch: SavedCall[];
  spareChars: number;
  /** Dropped, with the interpreter, once the stage is passed. */
  script?: SavedScript;
};

/** A point at which a script has stopped: before its start, at a batch of calls, or at its end. */
export type Stage =
  (StageBase & { phase: 'queued' }) | PausedStage | (StageBase & { phase: 'ended'; output: RunCodeOutput });

export interface CallResult {
  outcome: CallOutcome;
  /** What the step and the UI get. */
  shown?: JSONValue;
}

const FIRST_POLL_MS = 5;
const MAX_POLL_MS = 250;

/**
 * A stepped script's life in the store. Each call, and each move to the next stage, is claimed atomically
 * and then recorded, so that of several requests for one script the first does the work and the rest follow it.
 */
export class ScriptJournal {
  readonly token: string;
  readonly #records: Records;

  constructor(records: Records, token: unknown) {
    if (!isToken(token)) throw new RecordError('missing');
    this.#records = records;
    this.token = token;
  }

  readStage(index: number): Promise<StoredRecord<Stage>> {
    return this.#records.get<Stage>(this.#stageKey(index)).then((record) => {
      if (record.data.kind !== 'script') throw new RecordError('missing');
      return record;
    });
  }

  writeStage(index: number, stage: Stage, interpreter?: Uint8Array): Promise<void> {
    return this.#records.set(this.#stageKey(index), stage, interpreter);
  }

  /** Shrinks a stage to what a following request needs of it. */
  async passStage(index: number, stage: Stage): Promise<void> {
    await this.writeStage(index, {
      ...stage,
      ...(stage.phase === 'paused' && { script: undefined }),
      passed: true,
    });
    const calls =
      stage.phase === 'paused' ? stage.batch.map(({ toolCallId }) => this.#resultKey(toolCallId)) : [];
    // The first stage stays, as the way from an abandoned script's token to the REPL before it.
    this.#records.supersede([...(index > 0 ? [this.#stageKey(index)] : []), ...calls]);
  }

  archiveCalls(index: number, calls: NestedCall[]): Promise<void> {
    return this.#records.set(`calls:${this.token}:${index}`, calls);
  }

  async archivedCalls(indexes: number[]): Promise<NestedCall[]> {
    const read = (index: number) => this.#records.get<NestedCall[]>(`calls:${this.token}:${index}`);
    return (await Promise.all(indexes.map(read))).flatMap(({ data }) => data);
  }

  claimStage(index: number): Promise<boolean> {
    return this.#claim(this.#stageKey(index));
  }

  /** Waits for a stage that another request has claimed. Resolves to nothing if it never comes. */
  awaitStage(index: number, patienceMs: number, signal?: AbortSignal): Promise<Stage | undefined> {
    return this.#await(this.#stageKey(index), patienceMs, signal);
  }

  claimCall(toolCallId: string): Promise<boolean> {
    return this.#claim(this.#resultKey(toolCallId));
  }

  async findResult(toolCallId: string): Promise<CallResult | undefined> {
    return (await this.#records.find<CallResult>(this.#resultKey(toolCallId)))?.data;
  }

  /** Resolves to the result that counts, which is the first recorded. */
  async recordResult(toolCallId: string, result: CallResult): Promise<CallResult> {
    const key = this.#resultKey(toolCallId);
    return (await this.#records.add(key, result)) ? result : (await this.#records.get<CallResult>(key)).data;
  }

  async isClaimed(toolCallId: string): Promise<boolean> {
    return (await this.#records.find(claimKey(this.#resultKey(toolCallId)))) !== undefined;
  }

  /** Waits for a call that another request has claimed. If that request has died, the outcome is `unknown`. */
  async awaitResult(
    { toolCallId, toolName }: SavedCall,
    patienceMs: number,
    signal?: AbortSignal,
  ): Promise<CallResult> {
    const result = await this.#await<CallResult>(this.#resultKey(toolCallId), patienceMs, signal);
    const error = `${toolName} was started by another request, whose result is not on record. It may have taken effect.`;
    return result ?? this.recordResult(toolCallId, { outcome: { status: 'unknown', error, durationMs: 0 } });
  }

  /** Keeps a digest of the input that a person is shown, which their approval must come back with. */
  recordQuestion(toolCallId: string, inputDigest: string): Promise<void> {
    return this.#records.set(`asked:${this.token}:${toolCallId}`, inputDigest);
  }

  async findQuestion(toolCallId: string): Promise<string | undefined> {
    return (await this.#records.find<string>(`asked:${this.token}:${toolCallId}`))?.data;
  }

  #stageKey(index: number): string {
    return index === 0 ? stateKey(this.token) : `stage:${this.token}:${index}`;
  }

  #resultKey(toolCallId: string): string {
    return `result:${this.token}:${toolCallId}`;
  }

  #claim(key: string): Promise<boolean> {
    return this.#records.add(claimKey(key), { at: Date.now() });
  }

  async #await<DATA>(
    key: string,
    patienceMs: number,
    signal: AbortSignal | undefined,
  ): Promise<DATA | undefined> {
    const claim = await this.#records.find<{ at: number }>(claimKey(key));
    const deadline = Math.min(claim?.data.at ?? 0, Date.now()) + patienceMs;
    for (let pauseMs = FIRST_POLL_MS; ; pauseMs = Math.min(pauseMs * 2, MAX_POLL_MS)) {
      const record = await this.#records.find<DATA>(key);
      if (record || Date.now() > deadline) return record?.data;
      await sleep(pauseMs, signal);
    }
  }
}

const claimKey = (key: string): string => `claim:${key}`;

/** Allows for a slow store and for clocks that differ between servers. */
export const PATIENCE_MARGIN_MS = 5000;

/** How long another request's call may take to report. Once its stage is passed, a missing result was evicted. */
export const patienceFor = ({ passed }: Stage, { toolMs }: Limits): number =>
  passed ? 0 : toolMs + PATIENCE_MARGIN_MS;
