import { spawnSync } from 'node:child_process';
import { codeMode, withCodeMode } from 'monty-code-mode';
import { describe, expect, test } from 'vitest';
import { code, scriptedModel } from '../support/scripted-model.ts';
import { delay, newRepl, run, spy } from '../support/tools.ts';
import { converse, inProcessSandbox, lacksInProcess } from './support.ts';

describe.skipIf(lacksInProcess)('inProcessSandbox', () => {
  const sandbox = inProcessSandbox?.();

  test('it warns once that a script can crash the process', () => {
    const warnings = [];
    const onWarning = (message) => warnings.push(message);
    for (let n = 0; n < 3; n++) codeMode({}, { sandbox: inProcessSandbox(), onWarning });
    expect(warnings).toEqual([expect.stringContaining('can crash the process')]);
  });

  test('what it cannot do fails at construction', () => {
    const mounts = [{ path: '/data', directory: import.meta.dirname }];
    expect(() => codeMode({}, { sandbox, os: { clock: true } })).toThrow(/"os" does not work/);
    expect(() => codeMode({}, { sandbox, mounts })).toThrow(/option "mounts"/);
    expect(() => withCodeMode({ model: scriptedModel(), tools: {} }, { sandbox })).toThrow(/Use codeMode/);
    expect(() => inProcessSandbox({ maxWorkers: 1 })).toThrow(/"maxWorkers"/);
  });

  test('the description names the modules that import, and syntax that is refused', async () => {
    const model = scriptedModel();
    await converse(model, [], {}, { sandbox });
    const [{ description }] = model.requests[0].tools;
    const modules = /Modules: (.*?)\. /.exec(description)[1].replace(/ \(.*?\)/g, '');
    expect(modules).toBe('asyncio, json, re, math, datetime, typing');
    expect((await run(`import ${modules}\n1`, {}, { sandbox })).result).toBe(1);
    const refused = {
      classes: 'class A: pass',
      decorators: '@print\ndef f(): pass',
      '`yield`': 'def f(): yield',
      '`match`': 'match 1:\n    case 1: pass',
      '`del`': 'x = 1\ndel x',
      '`%` formatting': '"%d" % 1',
      '`str.format`': '"{}".format(1)',
      '`,` in a format spec': 'f"{1000:,}"',
    };
    for (const [words, source] of Object.entries(refused)) {
      expect(description.split('Not supported:')[1]).toContain(words);
      expect((await run(source, {}, { sandbox })).status, source).toBe('error');
    }
  });

  test('asyncio is known by its import, and not by its spelling', async () => {
    const source = `import asyncio as aio
async def fail(): raise ValueError("no")
def own(asyncio): return asyncio.sleep
try: own(1)
except AttributeError: print("not ours")
[str(each) for each in await aio.gather(fail(), aio.sleep(0, "slept"), return_exceptions=True)]`;
    expect(await run(source, {}, { sandbox })).toMatchObject({
      stdout: 'not ours\n',
      result: ['no', 'slept'],
    });
  });

  test('replays give the same values, whatever order the calls first finished in', async () => {
    const get = spy(({ n }) => delay((n * 7) % 5).then(() => `${n}-${Math.random()}`));
    const repl = newRepl({ get }, { sandbox });
    const first = await repl.run(
      'seen = []\nasync def two(n):\n    seen.append(await get(n=n))\n    seen.append(await get(n=n + 1))\n' +
        'await asyncio.gather(*[two(n) for n in range(40)])\n[seen, list(set(seen))]',
    );
    expect(first.result[0]).toHaveLength(80);
    expect((await repl.run('[seen, list(set(seen))]')).result).toEqual(first.result);
    expect(get.inputs).toHaveLength(80);
  });

  test('time that earlier snippets took does not count against a later one', async () => {
    const repl = newRepl({}, { sandbox, limits: { cpuMs: 300 } });
    // Together these take longer than the limit, on a machine of any speed.
    const loop = (turns) => `for _ in range(${turns}): pass`;
    await run('1', {}, { sandbox });
    const startedAt = performance.now();
    await run(loop(300_000), {}, { sandbox });
    const turnsIn60Ms = Math.round((2 * 300_000 * 60) / (performance.now() - startedAt));
    for (let step = 1; step <= 7; step++) {
      expect((await repl.run(`${loop(turnsIn60Ms)}\n${step}`)).result).toBe(step);
    }
  });

  test("a worker's state does not open here, and the model is told", async () => {
    const messages = [];
    await converse(scriptedModel(code('n = 1')), messages, {}, {});
    const [output] = await converse(scriptedModel(code('2')), messages, {}, { sandbox });
    expect(output).toMatchObject({ result: 2, notes: [expect.stringContaining('fresh REPL')] });
  });

  test('the built package runs it where starting a process is forbidden', () => {
    const app = `import { createRepl } from 'monty-code-mode';
      import { inProcessSandbox } from 'monty-code-mode/in-process';
      console.log((await createRepl({}, { sandbox: inProcessSandbox() }).run('6 * 7')).result);`;
    const flags = ['--permission', '--allow-addons', '--allow-fs-read=*', '--input-type=module', '-e', app];
    const ended = spawnSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: 'utf8' });
    expect(ended).toMatchObject({ status: 0, stdout: '42\n' });
  });
});
