import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FrameReader, toFrames } from './frames.ts';
import { readEvent } from './read-event.ts';

const options = { seed: 1, numRuns: 500 };
const bodies = fc.array(fc.uint8Array({ maxLength: 300 }), { maxLength: 6 });
const chunkSizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

function readInChunks(stream, sizes) {
  const reader = new FrameReader();
  const read = [];
  for (let offset = 0, turn = 0; offset < stream.length; turn++) {
    const size = sizes[turn % sizes.length];
    read.push(...reader.push(stream.subarray(offset, offset + size)));
    offset += size;
  }
  return read;
}

it('reads the same bodies however the stream is split', async () => {
  await fc.assert(
    fc.property(bodies, chunkSizes, (sent, sizes) => {
      expect(readInChunks(toFrames(sent), sizes)).toEqual(sent);
    }),
    options,
  );
});

it('reads a body that arrives whole, after its length', () => {
  expect(readInChunks(toFrames([Uint8Array.of(7, 8)]), [4, 2])).toEqual([Uint8Array.of(7, 8)]);
});

it('gives only the complete bodies of a truncated stream', async () => {
  await fc.assert(
    fc.property(bodies, chunkSizes, fc.nat(), (sent, sizes, cut) => {
      const stream = toFrames(sent);
      const end = cut % (stream.length + 1);
      const complete = sent.filter((_, index) => toFrames(sent.slice(0, index + 1)).length <= end);
      expect(readInChunks(stream.subarray(0, end), sizes)).toEqual(complete);
    }),
    options,
  );
});

it('refuses a length over the cap before it allocates', () => {
  expect(() => new FrameReader().push(Uint8Array.of(255, 255, 255, 255))).toThrow('4294967295 bytes');
});

it('reads or rejects any bytes as an event, and never hangs', async () => {
  // complete([2, "a", {"k": 2.5}])
  const valid = Uint8Array.from(
    Buffer.from('32230a215a1f0a0228040a034201610a1472120a100a0342016b1209390000000000000440', 'hex'),
  );
  const damaged = fc
    .array(fc.tuple(fc.nat(valid.length - 1), fc.nat(255)), { maxLength: 4 })
    .map((edits) => edits.reduce((bytes, [index, byte]) => bytes.with(index, byte), valid));
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.oneof(damaged, fc.uint8Array()), (body) => {
      try {
        outcomes.add(readEvent(body).event.type);
      } catch (error) {
        expect(error).toBeInstanceOf(Error);
        outcomes.add('rejected');
      }
    }),
    { ...options, numRuns: 5000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['done', 'rejected']));
});
