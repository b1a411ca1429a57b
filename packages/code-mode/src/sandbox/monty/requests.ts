import type { PythonValue } from '../python-value.ts';
import type { Answer } from '../sandbox.ts';
import { type BinaryWriter, createWriter, delimited, nested, varint } from './protobuf.ts';
import { writeValue } from './write-value.ts';

export const MONTY_VERSION = '0.0.23';
const PROTOCOL_VERSION = 2;

/**
 * The worker's own time budget adds up over a whole conversation and cannot be reset, so snippets are timed
 * by the host. This one only stops a worker that has lost both its host and its watchdog.
 */
const BACKSTOP_MICROSECONDS = 12 * 3600 * 1e6;

export const REQUEST = {
  configure: 1,
  feed: 3,
  resumeCall: 4,
  resumeName: 5,
  resumeFutures: 6,
  dump: 7,
  load: 8,
  reset: 9,
} as const;

const start = (request: number): BinaryWriter => nested(createWriter(), request);

export const RESET: Uint8Array = start(REQUEST.reset).join().finish();
export const DUMP: Uint8Array = start(REQUEST.dump).join().finish();
export const NAME_IS_UNDEFINED: Uint8Array = nested(start(REQUEST.resumeName), 2).join().join().finish();

export function configure(memoryBytes: number): Uint8Array {
  const writer = start(REQUEST.configure);
  varint(nested(writer, 2), 1).uint64(BACKSTOP_MICROSECONDS);
  varint(writer, 2).uint64(memoryBytes).join();
  // Without this, a failed assert's message would differ from CPython's.
  varint(writer, 6).uint32(0);
  return varint(writer, 9).uint32(PROTOCOL_VERSION).join().finish();
}

export const feed = (code: string): Uint8Array =>
  delimited(start(REQUEST.feed), 1).string(code).join().finish();

export const load = (state: Uint8Array): Uint8Array =>
  delimited(start(REQUEST.load), 1).bytes(state).join().finish();

export function resumeCall(id: number, answer: Answer): Uint8Array {
  const writer = start(REQUEST.resumeCall);
  writeAnswer(writer, id, answer);
  return writer.join().finish();
}

export function resumeFutures(results: { id: number; value: PythonValue }[]): Uint8Array {
  const writer = start(REQUEST.resumeFutures);
  for (const { id, value } of results) {
    writeAnswer(nested(writer, 1), id, { type: 'value', value });
    writer.join();
  }
  return writer.join().finish();
}

function writeAnswer(writer: BinaryWriter, id: number, answer: Answer): void {
  nested(varint(writer, 1).uint32(id), 2);
  if (answer.type === 'value') writeValue(writer, 1, answer.value);
  else if (answer.type === 'later') varint(writer, 3).uint32(id);
  else if (answer.type === 'undefined') delimited(writer, 4).string(answer.name);
  else {
    delimited(nested(writer, 2), 1).string(answer.exception);
    delimited(writer, 2).string(answer.message).join();
  }
  writer.join();
}
