import type { ScriptContext } from '../repl/engine.ts';
import { toPayload } from '../repl/values/to-payload.ts';
import { runtimeErrorReply, typeErrorReply, valueReply } from '../sandbox/monty/index.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import { unlessAborted } from '../util/abort.ts';
import { errorMessage } from '../util/error-message.ts';
import { isRecord } from '../util/is-record.ts';
import { type Delivery, forModel } from './delivery.ts';
import { type DeliverInput, readFile } from './read-file.ts';

/** The model is told of every file, so their number needs a bound. */
const MAX_DELIVERIES = 100;

/**
 * Hands a script's file to the app, adds it to `delivered`, and resolves to the script's reply. This is no nested
 * call, because a nested call's input goes into the history.
 */
export async function answerDeliver(
  context: ScriptContext,
  { toolCallId, delivered }: { toolCallId: string; delivered: Delivery[] },
  input: DeliverInput,
): Promise<PythonValue> {
  const { maxFileBytes, toolMs } = context.engine.limits;
  const file = readFile(input, maxFileBytes);
  if (typeof file === 'string') return typeErrorReply(`deliver() got an invalid argument: ${file}.`);
  if (delivered.length >= MAX_DELIVERIES) {
    return runtimeErrorReply(`A snippet may deliver at most ${MAX_DELIVERIES} files.`);
  }
  const { name, mediaType, data } = file;
  // The app may transfer the bytes to another thread, which empties them here.
  const size = data.length;
  await context.beforeEffect?.();
  const timeout = AbortSignal.timeout(toolMs);
  try {
    const answer = await unlessAborted(context.app.deliver({ ...file, toolCallId }), timeout);
    const url = isRecord(answer) ? answer.url : undefined;
    const hasUrl = typeof url === 'string' || url instanceof URL;
    const delivery = { name, mediaType, size, ...(hasUrl && { url: String(url) }) };
    delivered.push(delivery);
    context.onDelivery?.(delivery);
    return valueReply(toPayload(forModel(delivery)));
  } catch (error) {
    return runtimeErrorReply(
      timeout.aborted
        ? `Delivering ${name} timed out (toolMs is ${toolMs}). It may still arrive.`
        : `${name} was not delivered: ${errorMessage(error)}`,
    );
  }
}
