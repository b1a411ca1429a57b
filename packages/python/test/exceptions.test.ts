import { expect, test } from 'vitest';
import { newRepl, run, spy } from '../../../test/support/tools.ts';

test('a later snippet can read a cause', async () => {
  const repl = newRepl({});
  await repl.run('try: raise ValueError("x") from KeyError("k")\nexcept ValueError as e: saved = e');
  expect((await repl.run('repr(saved.__cause__)')).result).toBe("KeyError('k')");
});

test('an earlier handler sees the second base of an exception', async () => {
  const repl = newRepl({});
  await repl.run('def kind(f):\n  try: f()\n  except KeyError: return "key"');
  const { result } = await repl.run('class E(ValueError, KeyError): pass\ndef f(): raise E\nkind(f)');
  expect(result).toBe('key');
});

test('an async generator expression that would run ahead of its reader is refused', async () => {
  const echo = spy(() => 1);
  const { error } = await run('async for x in (await echo() for _ in range(3)): break', { echo });
  expect(error?.message).toContain('Use a list comprehension');
  expect(echo.inputs).toEqual([]);
});

test('an error from a file has its number, reason and name', async () => {
  const code =
    'try: open("/data/absent")\nexcept OSError as e: parts = [e.errno, e.strerror, e.filename]\nparts';
  const { result } = await run(code, {}, { mounts: [{ path: '/data', directory: import.meta.dirname }] });
  expect(result).toEqual([2, 'No such file or directory', '/data/absent']);
});

test("a parameter with a tool's name is given a generator", async () => {
  const code = 'def f(echo): return echo(x for x in [1])\ng = f(lambda v: v)\n[list(g), list(g)]';
  expect((await run(code, { echo: spy(() => 1) })).result).toEqual([[1], []]);
});

test('a later snippet can read the cause of an error that passed through gather', async () => {
  const repl = newRepl({});
  await repl.run(`async def load(): raise ValueError("x") from KeyError("k")
try: await asyncio.gather(load())
except ValueError as e: saved = e`);
  expect((await repl.run('repr(saved.__cause__)')).result).toBe("KeyError('k')");
});

test('long causes do not fill the memory, and reading a dropped one raises', async () => {
  const repl = newRepl({});
  const { error } = await repl.run(`errors = []
for i in range(700):
  try: raise RuntimeError("bad") from ValueError("x" * 1000000 + str(i))
  except RuntimeError as e: errors.append(e)`);
  expect(error).toBeUndefined();
  expect((await repl.run('str(errors[-1].__cause__)[-3:]')).result).toBe('699');
  expect((await repl.run('errors[0].__cause__')).error?.message).toContain('Read it in the handler');
});
