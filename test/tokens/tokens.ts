// Counts round trips and tokens with a scripted model. With --write, also puts the tables in docs/tokens.md.
import { readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { tasks } from './tasks.ts';
import { measure, tokenReport, withReport } from './token-report.ts';

const { values } = parseArgs({ options: { write: { type: 'boolean' } } });
const report = tokenReport(await measure(tasks));
console.log(`The model is scripted, and every answer is right.\n\n${report}`);

if (values.write) {
  const page = new URL('../../docs/tokens.md', import.meta.url);
  await writeFile(page, withReport(await readFile(page, 'utf8'), report));
}
