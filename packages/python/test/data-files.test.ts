import { mkdtemp, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { run } from '../../../test/support/tools.ts';
import { onCPython, onMonty } from './same-as-cpython.ts';

test('csv and json read and write the files of a mount', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'data-files-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await writeFile(join(directory, 'in.csv'), '\ufeffname,note\r\nÅse,"a,\r\nb"\r\n');
  const code = `import csv, json
with open("/data/in.csv", newline="", encoding="utf-8-sig") as f:
    rows = list(csv.DictReader(f))
with open("/data/out.csv", "w", newline="") as f:
    writer = csv.DictWriter(f, ["note", "name"])
    writer.writeheader()
    writer.writerows(rows)
with open("/data/out.json", "w") as f:
    json.dump(rows, f)
json.load(open("/data/out.json"))`;
  const output = await run(code, {}, { mounts: [{ path: '/data', directory, mode: 'read-write' }] });
  expect(output.error ?? output.result).toEqual([{ name: 'Åse', note: 'a,\r\nb' }]);
  expect(await readFile(join(directory, 'out.csv'), 'utf8')).toBe('note,name\r\n"a,\r\nb",Åse\r\n');
});

test.skipIf(lacksPython311())('each field of stat is real, or raises', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'data-files-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await writeFile(join(directory, 'a'), 'text', { mode: 0o600 });
  await utimes(join(directory, 'a'), 1000, 2000.5);
  const printing = (path: string) => `import os
s = os.stat(${JSON.stringify(path)})
print(s.st_mode, s.st_nlink, s.st_size, s.st_atime, s.st_mtime, int(s.st_ctime))`;
  const options = { mounts: [{ path: '/data', directory }] };
  expect(await onMonty(printing('a'), options)).toBe(onCPython(printing(join(directory, 'a'))));
  expect(await onMonty('import os\nos.stat("a").st_uid', options)).toMatch(/^NotImplementedError: `st_uid`/);
});
