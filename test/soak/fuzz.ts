// Seeded fuzzing through the public API. The frame reader's is in its unit test.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { openStore } from '../support/open-store.ts';
import { newRepl, run } from '../support/tools.ts';

const edits = <T>(insertion: fc.Arbitrary<T>) =>
  fc.array(fc.record({ at: fc.nat(), removed: fc.oneof(fc.nat(2), fc.nat(60)), inserted: insertion }), {
    minLength: 1,
    maxLength: 3,
  });

export async function fuzzSnapshots({ fuzzRuns }) {
  const { store, entries } = openStore();
  let refused = 0;
  for (const changes of await fc.sample(edits(fc.uint8Array({ maxLength: 4 })), {
    seed: 1,
    numRuns: fuzzRuns,
  })) {
    const repl = newRepl({}, { store });
    const key = `state:${(await repl.run('x = [1, "two"]')).state}`;
    const original = Buffer.from(entries.get(key).slice('b64:'.length), 'base64');
    const edited = changes.reduce((bytes, { at, removed, inserted }, index) => {
      // Half the edits fall in the envelope's own fields, which are few of the bytes.
      const start = at % (index % 2 === removed % 2 ? 48 : bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + removed)]);
    }, original);
    entries.set(key, `b64:${edited.toString('base64')}`);
    const output = await repl.run('x');
    const isIntact = edited.equals(original);
    assert.deepEqual(output.result, isIntact ? [1, 'two'] : undefined);
    assert.equal(/fresh REPL/.test(output.notes?.[0]), !isIntact);
    if (!isIntact) refused++;
    entries.clear();
  }
  return `${fuzzRuns} edited snapshots: the ${refused} that differed were all refused`;
}

const PIECES = [
  ...[
    '',
    '\n',
    '\n    ',
    '\t',
    '\r',
    '\\\n',
    '\0',
    '\ufeff',
    '😀',
    '\ud800',
    '#',
    '"',
    "'''",
    'f"{',
    '}',
    '(',
    ')',
    '[',
    ']',
    '{',
    ':',
    ',',
    '.',
    '*',
    '**',
    '%',
    '|',
    '=',
    ':=',
    '@',
    ';',
  ],
  ...[
    'yield ',
    'await ',
    'async ',
    'lambda: ',
    'del ',
    'match ',
    'case ',
    'class ',
    'def ',
    'for ',
    ' in ',
    'if ',
    ' else ',
    'with ',
    'try:',
    'except',
    'return ',
    'import ',
    'global ',
    '_mcm_',
    '1.',
    '0x',
  ],
  ...['('.repeat(3000), '-'.repeat(3000), '+1'.repeat(5000), '.a'.repeat(3000), '[x for x in '.repeat(300)],
];

function mangle(text: string, { at, removed, inserted }): string {
  const start = at % (text.length + 1);
  return text.slice(0, start) + inserted + text.slice(start + removed);
}

function transplant(text: string, { at, inserted }): string {
  const lines = text.split('\n');
  const index = at % lines.length;
  const indent = /^ */.exec(lines[index])[0];
  return lines.toSpliced(index, 0, `${indent}${inserted}${inserted.endsWith(':') ? ' pass' : ''}`).join('\n');
}

export async function fuzzRewrite({ fuzzRuns }) {
  const corpus = (name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/corpus/${name}.json`, import.meta.url), 'utf8'));
  const sources = [...corpus('idioms'), ...corpus('scripts')].map(({ code }) => code);
  const lines = sources.flatMap((source) => source.split('\n').map((line) => line.trim()));
  const source = fc.constantFrom(...sources);
  const cases = fc.oneof(
    fc
      .tuple(source, edits(fc.constantFrom(...PIECES)))
      .map(([text, changes]) => changes.reduce(mangle, text)),
    // Whole lines in odd places mostly still parse, and so reach the rewrite's rules.
    fc
      .tuple(source, edits(fc.constantFrom(...lines)))
      .map(([text, changes]) => changes.reduce(transplant, text)),
  );
  const outcomes = {};
  const crashes = [];
  let slowestMs = 0;
  for (const edited of await fc.sample(cases, { seed: 1, numRuns: fuzzRuns })) {
    const start = performance.now();
    const output = await run(
      edited,
      {},
      { typeCheck: edited.length % 2 === 0, limits: { cpuMs: 500, wallMs: 1000 } },
    ).catch((cause) => {
      throw new Error(`threw on ${JSON.stringify(edited)}`, { cause });
    });
    slowestMs = Math.max(slowestMs, performance.now() - start);
    assert.ok(slowestMs < 5000, `took ${slowestMs} ms on ${JSON.stringify(edited)}`);
    const outcome = output.error?.kind ?? 'done';
    if (outcome === 'crash') crashes.push(`${output.error.message} on ${JSON.stringify(edited)}`);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  assert.deepEqual(crashes, []);
  return `${fuzzRuns} mangled scripts: ${JSON.stringify(outcomes)}; the slowest took ${Math.round(slowestMs)} ms`;
}
