const PREFIX_BYTES = 4;
/** The worker's own cap on a message, in either direction. */
export const MAX_BODY_BYTES = 256 * 2 ** 20;

/** Joins message bodies for a byte stream, each behind its little-endian length. */
export function toFrames(bodies: Uint8Array[]): Uint8Array {
  const frames = new Uint8Array(bodies.reduce((total, body) => total + PREFIX_BYTES + body.length, 0));
  let offset = 0;
  for (const body of bodies) {
    for (let byte = 0; byte < PREFIX_BYTES; byte++) frames[offset++] = body.length >>> (8 * byte);
    frames.set(body, offset);
    offset += body.length;
  }
  return frames;
}

/** Cuts a byte stream back into bodies, wherever its chunks happen to end. */
export class FrameReader {
  #prefixBytesSeen = 0;
  #length = 0;
  #body: Uint8Array | undefined;
  #filled = 0;

  /** Returns the bodies that `chunk` completes. Throws on a length that no worker would send. */
  push(chunk: Uint8Array): Uint8Array[] {
    const bodies: Uint8Array[] = [];
    let offset = 0;
    while (true) {
      for (; this.#prefixBytesSeen < PREFIX_BYTES && offset < chunk.length; offset++) {
        this.#length += (chunk[offset] ?? 0) * 256 ** this.#prefixBytesSeen++;
      }
      if (this.#prefixBytesSeen < PREFIX_BYTES) return bodies;
      if (this.#length > MAX_BODY_BYTES) throw new RangeError(`a message claims ${this.#length} bytes`);

      const piece = chunk.subarray(offset, offset + this.#length - this.#filled);
      offset += piece.length;
      if (this.#body || piece.length < this.#length) {
        this.#body ??= new Uint8Array(this.#length);
        this.#body.set(piece, this.#filled);
        this.#filled += piece.length;
        if (this.#filled < this.#length) return bodies;
      }
      bodies.push(this.#body ?? piece);
      this.#body = undefined;
      this.#prefixBytesSeen = this.#length = this.#filled = 0;
    }
  }
}
