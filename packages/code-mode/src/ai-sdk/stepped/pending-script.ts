import type { ModelMessage, ToolCallPart } from 'ai';
import { isRecord } from '../../util/is-record.ts';
import { isScriptResult, partsOf, resultMark } from '../history.ts';
import { markOf, parentIdOf } from '../marks.ts';
import { type NestedTraffic, TrafficLog } from '../nested-traffic.ts';
import { RUN_CODE } from '../select-tools.ts';

/** What a history says of a script that has not ended. None of it is trusted until the store agrees. */
export interface PendingScript {
  toolCallId: string;
  code: string;
  /** Every token that the history gives for it. They should be one. */
  tokens: Set<unknown>;
  /** The last stage whose calls are in the history. */
  stage: number | undefined;
  calls: NestedTraffic[];
  /** The token that the last script to end in this turn has left. */
  latestState?: string;
}

function parentOf({ toolCallId, ...call }: ToolCallPart, scripts: Map<string, unknown>): string | undefined {
  const parent = parentIdOf(toolCallId);
  return parent !== undefined && (markOf(call)?.parent !== undefined || scripts.has(parent))
    ? parent
    : undefined;
}

const isModelTurn = (message: ModelMessage): boolean =>
  message.role === 'assistant' &&
  !partsOf(message).some((part) => part.type === 'tool-call' && markOf(part)?.stage !== undefined);

/** The unfinished scripts of the model's last turn, in order. A new message from the user abandons them. */
export function findPendingScripts(messages: ModelMessage[]): PendingScript[] {
  if (messages.at(-1)?.role !== 'tool') return [];
  const log = new TrafficLog();
  let latestState: string | undefined;
  const scripts = new Map<string, PendingScript & { closing?: NestedTraffic }>();
  const open = (toolCallId: string, input?: unknown): PendingScript & { closing?: NestedTraffic } => {
    const code = isRecord(input) && typeof input.code === 'string' ? input.code : '';
    const script = scripts.get(toolCallId) ?? {
      toolCallId,
      code,
      tokens: new Set(),
      stage: undefined,
      calls: [],
    };
    scripts.set(toolCallId, script);
    return script;
  };

  for (const part of messages.slice(Math.max(0, messages.findLastIndex(isModelTurn))).flatMap(partsOf)) {
    if (part.type === 'tool-call') {
      const parent = part.providerExecuted ? undefined : parentOf(part, scripts);
      if (parent === undefined) {
        if (part.toolName === RUN_CODE) open(part.toolCallId, part.input);
        continue;
      }
      const script = open(parent);
      const { script: token, stage } = markOf(part) ?? {};
      if (part.toolName === RUN_CODE) script.closing = log.open(part);
      else {
        script.calls.push(log.open(part));
        script.tokens.add(token);
        script.stage = Number(stage);
      }
    } else {
      log.file(part);
      if (!isScriptResult(part)) continue;
      const { status, state } = resultMark(part);
      if (status === 'paused') open(part.toolCallId).tokens.add(state);
      else latestState = state ?? latestState;
    }
  }
  const pending = [...scripts.values()].filter(({ tokens, closing }) => tokens.size > 0 && !closing?.result);
  return pending.map((script) => ({ ...script, latestState }));
}
