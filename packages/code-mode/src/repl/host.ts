import type { JSONValue } from 'ai';
import { hostFunctions } from 'monty-code-mode-python';
import { answerDeliver } from '../deliver/answer-deliver.ts';
import type { Delivery } from '../deliver/delivery.ts';
import type { DeliverInput } from '../deliver/read-file.ts';
import { answerInput, INPUT_PREFIX } from '../inputs/bind-inputs.ts';
import type { OsSession } from '../os/os-access.ts';
import { type BridgeRequest, runtimeErrorReply, type ToolCall, valueReply } from '../sandbox/monty/index.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import type { Answer, OsRequest } from '../sandbox/sandbox.ts';
import { searchableFunctions } from '../skills/read-skills.ts';
import { errorMessage } from '../util/error-message.ts';
import type { CallLedger } from './call-ledger.ts';
import { checkToolCall } from './check-tool-call.ts';
import type { ScriptContext } from './engine.ts';
import { limitError } from './limits.ts';
import type { RunCodeError } from './output.ts';
import type { PendingCall } from './pending-call.ts';
import type { Replies } from './replies.ts';
import { shapesForSearch } from './returned-shapes.ts';
import type { ScriptClock } from './script-clock.ts';
import type { ReplState } from './snapshot.ts';
import { fromPython } from './values/from-python.ts';
import { toPayload } from './values/to-payload.ts';

export interface SavedHost {
  requests: number;
  refusedCalls: number;
  writtenBytes?: number;
  deliveries?: Delivery[];
  os?: JSONValue;
}

export type HostResponse =
  | Answer
  /** The request was a tool call. It is now in the ledger, and its outcome will be the answer. */
  | { type: 'queued' }
  | { type: 'stop'; error: RunCodeError };

/** Refused calls do not use up `maxCalls`, but a script may not repeat them without end. */
const SPARE_REFUSED_CALLS = 100;

const SNIPPET_WRITE_FACTOR = 4;
/** The inputs of all the calls that have not ended may take this many times `maxValueBytes`. */
const PENDING_INPUT_FACTOR = 2;

const answer = (value: PythonValue): Answer => ({ type: 'value', value });

export const changesFiles = (request: OsRequest): boolean =>
  'data' in request ||
  (request.operation === 'open' && !request.mode.startsWith('r')) ||
  ['unlink', 'removeDirectory', 'makeDirectory', 'rename'].includes(request.operation);

/** Answers whatever a running script asks of the host. No request is trusted, and all are counted. */
export class Host {
  readonly deliveries: Delivery[];
  readonly #context: ScriptContext;
  readonly #toolCallId: string;
  readonly #calls: CallLedger;
  readonly #clock: ScriptClock;
  readonly #replies: Replies;
  readonly #repl: ReplState;
  readonly #os: OsSession;
  #requests: number;
  #refusedCalls: number;
  #writtenBytes: number;

  constructor(
    context: ScriptContext,
    {
      toolCallId,
      calls,
      clock,
      replies,
      repl,
    }: { toolCallId: string; calls: CallLedger; clock: ScriptClock; replies: Replies; repl: ReplState },
    saved: SavedHost,
  ) {
    this.deliveries = [...(saved.deliveries ?? [])];
    this.#context = context;
    this.#toolCallId = toolCallId;
    this.#calls = calls;
    this.#clock = clock;
    this.#replies = replies;
    this.#repl = repl;
    this.#os = context.engine.os.open(saved.os, context.app.attachments(), context.app.context);
    this.#requests = saved.requests;
    this.#refusedCalls = saved.refusedCalls;
    this.#writtenBytes = saved.writtenBytes ?? 0;
  }

  async respond(request: BridgeRequest): Promise<HostResponse> {
    this.#context.beforeRequest?.(request);
    const response = await this.#handle(request);
    if (response.type === 'queued' || response.type === 'stop') return response;
    const { limits } = this.#context.engine;
    if (++this.#requests <= limits.maxHostRequests) return response;
    return { type: 'stop', error: limitError('maxHostRequests', limits) };
  }

  save(): SavedHost {
    return {
      requests: this.#requests,
      refusedCalls: this.#refusedCalls,
      writtenBytes: this.#writtenBytes,
      ...(this.deliveries.length > 0 && { deliveries: this.deliveries }),
      os: this.#os.save(),
    };
  }

  async #osRequest(request: OsRequest): Promise<HostResponse> {
    const { limits } = this.#context.engine;
    if (changesFiles(request)) await this.#context.beforeEffect?.();
    const size = 'data' in request ? request.data.length : 0;
    // A write that is too large by itself is refused below, where the script can catch it.
    if (size <= limits.maxFileBytes) this.#writtenBytes += size;
    if (this.#writtenBytes <= limits.maxFileBytes * SNIPPET_WRITE_FACTOR) return this.#os.handle(request);
    return { type: 'stop', error: limitError('maxFileBytes', limits) };
  }

  #handle(request: BridgeRequest): HostResponse | Promise<HostResponse> {
    const { id } = request;
    switch (request.type) {
      case 'os':
        return this.#osRequest(request.request);
      case 'tool':
        return this.#toolCall(id, request.call, request.bytes);
      case 'group':
        return this.#group(id, request.calls, request.bytes);
      case 'collect':
        this.#replies.collect(id, request.groupId);
        return { type: 'later' };
      case 'timer':
        this.#clock.setTimer(id, Math.min(Math.max(0, request.seconds * 1000 || 0), Number.MAX_SAFE_INTEGER));
        return { type: 'later' };
      case 'elapsed':
        return answer(this.#clock.nowMs / 1000);
      case 'park':
        return { type: 'later' };
      case 'wake':
        if (request.futureId !== undefined) {
          this.#calls.cancel(request.futureId);
          this.#clock.setTimer(request.futureId, 0);
        }
        return answer(null);
      case 'hostFunction':
        return this.#hostFunction(request);
      case 'undefined':
        return { type: 'undefined', name: request.name };
    }
  }

  async #toolCall(sandboxId: number, call: ToolCall, bytes: number): Promise<HostResponse> {
    const { toolbox, engine, app } = this.#context;
    if (call.name?.startsWith(INPUT_PREFIX)) return answer(await answerInput(this.#context, call.name));
    const tooMany = (): HostResponse => ({ type: 'stop', error: limitError('maxCalls', engine.limits) });
    const request = await checkToolCall(call, toolbox);
    if (!request.ok) {
      return ++this.#refusedCalls > engine.limits.maxCalls + SPARE_REFUSED_CALLS
        ? tooMany()
        : answer(request.reply);
    }
    const { target, input, value } = request;
    const { toolName } = target;
    if (target === toolbox.catalog.deliver) {
      const script = { toolCallId: this.#toolCallId, delivered: this.deliveries };
      return answer(await answerDeliver(this.#context, script, value as DeliverInput));
    }
    if (toolName === undefined) {
      const skills = searchableFunctions(await app.skills(toolbox.catalog));
      const { query, limit } = value as { query: string; limit?: number };
      const shapes = await shapesForSearch(this.#context, this.#repl);
      return answer(valueReply(toPayload(await toolbox.catalog.search(query, limit, shapes, skills))));
    }
    if (this.#calls.room === 0) return tooMany();
    if (this.#calls.pendingBytes + bytes > engine.limits.maxValueBytes * PENDING_INPUT_FACTOR)
      return { type: 'stop', error: limitError('maxValueBytes', engine.limits) };
    this.#calls.enqueue({
      toolName,
      input,
      value,
      sandboxId,
      bytes,
      sequential: toolbox.isSequential(toolName),
    });
    return { type: 'queued' };
  }

  /** Takes plain, valid tool calls together. On anything else the bridge sends them again, one at a time. */
  async #group(sandboxId: number, requests: ToolCall[] | undefined, bytes: number): Promise<HostResponse> {
    const { toolbox, engine } = this.#context;
    if (!requests || this.#calls.pendingBytes > engine.limits.maxValueBytes) return answer(null);
    if (requests.length > this.#calls.room)
      return { type: 'stop', error: limitError('maxCalls', engine.limits) };
    const calls: Omit<PendingCall, 'toolCallId'>[] = [];
    for (const [groupIndex, call] of requests.entries()) {
      const request = await checkToolCall(call, toolbox);
      const toolName = request.ok ? request.target.toolName : undefined;
      if (!request.ok || toolName === undefined) return answer(null);
      const { input, value } = request;
      calls.push({
        toolName,
        input,
        value,
        sandboxId,
        groupIndex,
        bytes: bytes / requests.length,
        sequential: toolbox.isSequential(toolName),
      });
    }
    for (const call of calls) this.#calls.enqueue(call);
    this.#replies.collect(sandboxId, sandboxId);
    return { type: 'later' };
  }

  async #hostFunction({ name, args }: BridgeRequest & { type: 'hostFunction' }): Promise<Answer> {
    try {
      const run =
        typeof name === 'string' && Object.hasOwn(hostFunctions, name) ? hostFunctions[name] : undefined;
      const values = fromPython(args, {
        keepBytes: true,
        keepNumbers: true,
        cutsCycles: true,
        opaque: (repr) => repr,
      });
      if (!run || !Array.isArray(values)) throw new Error('There is no such host function.');
      const { toolbox } = this.#context;
      const services = {
        elapsedMs: () => this.#os.elapsedMs(),
        signatureOf: (pythonName: string) => toolbox.catalog.functions.get(pythonName)?.signature(),
      };
      return answer(valueReply(toPayload(await run(values, services))));
    } catch (error) {
      return answer(runtimeErrorReply(errorMessage(error)));
    }
  }
}
