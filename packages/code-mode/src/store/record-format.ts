import { sha256 } from '../platform.ts';

// docs/stored-format.md describes this layout. A change to it, or to any record's data, is a new version.
export const FORMAT_VERSION = 1;

const MAGIC = [0x4d, 0x43, 0x4d, 0x53]; // "MCMS"
const VERSION_AT = 4;
const CHECKSUM_AT = 6;
const HEADER_LENGTH_AT = 38;
const HEADER_AT = 42;

export interface RecordHeader {
  /** The record's own key, so that it opens under no other. */
  key: string;
  scope: string | null;
  /** The interpreter that can load the payload, if there is one. */
  runtime: string | null;
  data: unknown;
}

export async function encodeRecord(header: RecordHeader, payload: Uint8Array): Promise<Uint8Array> {
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const bytes = new Uint8Array(HEADER_AT + headerBytes.length + payload.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint16(VERSION_AT, FORMAT_VERSION, true);
  view.setUint32(HEADER_LENGTH_AT, headerBytes.length, true);
  bytes.set(headerBytes, HEADER_AT);
  bytes.set(payload, HEADER_AT + headerBytes.length);
  bytes.set(await sha256(bytes.subarray(HEADER_LENGTH_AT)), CHECKSUM_AT);
  return bytes;
}

export async function decodeRecord(
  bytes: Uint8Array,
): Promise<{ header: RecordHeader; payload: Uint8Array } | 'damaged' | 'newer-format'> {
  if (bytes.length < HEADER_AT || MAGIC.some((byte, index) => bytes[index] !== byte)) return 'damaged';
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = view.getUint16(VERSION_AT, true);
  if (version !== FORMAT_VERSION) return version > FORMAT_VERSION ? 'newer-format' : 'damaged';
  // Monty's dumps have no checksum, and some flipped bits load as wrong values.
  const checksum = await sha256(bytes.subarray(HEADER_LENGTH_AT));
  if (checksum.some((byte, index) => bytes[CHECKSUM_AT + index] !== byte)) return 'damaged';
  const payloadAt = HEADER_AT + view.getUint32(HEADER_LENGTH_AT, true);
  try {
    const header: RecordHeader = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER_AT, payloadAt)));
    return typeof header.key === 'string' ? { header, payload: bytes.subarray(payloadAt) } : 'damaged';
  } catch {
    return 'damaged';
  }
}
