import { readFileSync } from 'node:fs';
import { localSandbox } from 'monty-code-mode';
import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { newRepl, run } from '../../../test/support/tools.ts';
import { onCPython, onMonty } from './same-as-cpython.ts';

/** It defines `samples`, a value of each common type. */
const SAMPLES = readFileSync(new URL('./fixtures/attribute-samples.txt', import.meta.url), 'utf8');

/** These describe CPython's own machinery, and `hasattr` does not claim them. */
const INTERNAL =
  /^__(abstractmethods|builtins|class_getitem|del|get(format|initargs|newargs)|length_hint|match_args|module|setstate|slots|vectorcalloffset|weakref)__$|^_(?!_.*__$|(asdict|fields|field_defaults|make|replace)$)/;

describe.skipIf(lacksPython311())('an attribute that CPython has', () => {
  test('is there for hasattr, and getattr never gives its default', async () => {
    const listed: string[][] = JSON.parse(
      onCPython(`${SAMPLES}print(json.dumps([dir(each) for each in samples]))`),
    );
    const names = listed.map((each) => each.filter((name) => !INTERNAL.test(name)));
    const printed = await onMonty(`${SAMPLES}
def is_denied(value, name):
    try: return not hasattr(value, name) or getattr(value, name, samples) is samples
    except NotImplementedError: return False
names = ${JSON.stringify(names)}
print([(type(value).__name__, name) for value, own in zip(samples, names) for name in own if is_denied(value, name)])`);
    expect(printed).toBe('[]\n');
  });

  test('is not claimed for a type that lacks it there', async () => {
    const code = `${SAMPLES}
for name in "real numerator errno hex max fold _asdict __len__ __float__ __add__ __setitem__ __call__ __name__ absent".split():
    print(name, [int(hasattr(value, name)) for value in samples])
print([(hasattr(value, "real"), hasattr(value, "__float__"), getattr(value, "absent", 1)) for value in samples])`;
    expect(await onMonty(code)).toBe(onCPython(code));
  });
});

test.each([
  'getattr(Decimal(1), "real", None)',
  'name = "path"\ngetattr(ImportError("x"), name, None)',
  'list(map(getattr, [1.5], ["hex"], [None]))',
  'class A: pass\na = A()\na.n = 1\nvars(a).pop("n")',
  'class A: pass\na = A()\na.n = 1\ndel a.__dict__["n"]',
])('%j says that it is not supported', async (code) => {
  expect((await run(code)).error?.message).toMatch(/^NotImplementedError: .*not supported here/);
});

test('replacing a __dict__ is refused', async () => {
  expect((await run('class A: pass\nA().__dict__ = {}')).error?.message).toContain('cannot be replaced');
});

test("an instance's dict stays in step in a REPL that was saved", async () => {
  const sandbox = localSandbox({ maxWorkers: 1 });
  const repl = newRepl({}, { sandbox });
  await repl.run('class A: pass\na = A()\nd = vars(a)');
  // Another conversation takes the only worker.
  await run('1', {}, { sandbox });
  expect((await repl.run('a.n = 1\nd["m"] = 2\n[d, a.m]')).result).toEqual([{ n: 1, m: 2 }, 2]);
});
