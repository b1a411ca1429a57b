import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { run } from './support.ts';

const name = fc.constantFrom('a', 'b');
const literal = fc.constantFrom(
  '1',
  '1',
  '0',
  '"s"',
  'None',
  '[]',
  '[1]',
  '[1, "s"]',
  '{}',
  '{"x": 1}',
  'range(2)',
);
const value = fc.oneof(name, literal);
const test = fc.oneof(value, fc.constantFrom('await nothing()', 'not await nothing()', 'a == 1', 'not b'));
const indent = (lines: string) => lines.replace(/^/gm, '  ');

/** The arbitraries of a template, filled in. */
const code = (parts: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) =>
  fc.tuple(...holes).map((values) => parts.reduce((text, part, i) => text + values[i - 1] + part));

function statements(depth: number, jumps: string[]): fc.Arbitrary<string> {
  const simple = fc.oneof(
    { weight: 3, arbitrary: code`${name} = ${value}` },
    code`${name} += ${value}`,
    code`${value} + 1`,
    code`await save(x=${value})`,
    code`await save(**${name})`,
    code`${name}["x"] = 1`,
    code`${name}.clear()`,
    code`[x + 1 for x in ${value} if ${test}]`,
    code`(${test}) and (${name} := ${value})`,
    fc.constantFrom('missing', 'pass', ...jumps, ...jumps),
  );
  if (depth === 0) return simple;
  const block = (more: string[]) =>
    fc
      .array(statements(depth - 1, more), { minLength: 1, maxLength: 3 })
      .map((lines) => indent(lines.join('\n')));
  const [same, loop] = [block(jumps), block([...jumps, 'break', 'continue'])];
  return fc.oneof(
    { weight: 4, arbitrary: simple },
    code`if ${test}:\n${same}\nelse:\n${same}`,
    code`for ${name} in ${value}:\n${loop}\nelse:\n${same}`,
    code`try:\n${same}\nexcept ${fc.constantFrom('Exception', 'TypeError')}:\n${same}`,
    code`try:\n${same}\nfinally:\n${same}`,
    code`async def f${fc.constantFrom('(c):', '(a):', '(c):\n  global a, b')}\n${block(['return'])}\nawait f(${value})`,
  );
}

const programs = code`a = ${literal}\nb = ${literal}\n${fc.array(statements(2, []), { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'))}`;

it('rejects only programs that fail when they are run unchecked', async () => {
  const numRuns = 300 * Number(process.env.PROPERTY_SCALE ?? 1);
  let rejected = 0;
  const property = fc.asyncProperty(programs, async (program) => {
    const checked = await run(program);
    if (checked.error?.kind !== 'type') return;
    rejected++;
    expect((await run(program, { typeCheck: false })).error, checked.error.message).toBeDefined();
  });
  await fc.assert(property, { seed: 4, numRuns });
  expect(rejected).toBeGreaterThan(numRuns / 10);
  expect(rejected).toBeLessThan(numRuns * 0.9);
});
