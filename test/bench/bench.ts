// npm run bench [-- speed|growth] [-- --write]. With --write, the tables and the chart go into docs/.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { markdownTable } from '../tokens/markdown-table.ts';
import { ratioChart } from './chart.ts';
import { jobs } from './jobs.ts';
import { inOwnProcess, median } from './measure.ts';

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const ROUNDS = 3;
const docs = (name: string) => new URL(`../../docs/${name}`, import.meta.url);
const round = (value: number) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en-US');

const COMPARISONS = [
  { title: 'Trivial script, new conversation', block: 'trivial', target: 10 },
  { title: 'Import and first result', block: 'cold', target: 3, rounds: 9 },
  { title: '100 sequential calls', block: 'sequential', target: 3 },
  { title: '100 calls in one `gather`', block: 'gather', target: 4 },
  { title: 'Sum a 1 MB tool result', block: 'megabyte', target: 15 },
  { title: 'Group 20,000 records from a tool', block: 'group', target: 6 },
  {
    title: 'Scripts per second, 32 at once',
    block: 'throughput',
    target: 10,
    figure: 'perSecond',
    unit: '/s',
  },
  { title: 'Peak memory, 32 at once', block: 'throughput', target: 5, figure: 'peakMiB', unit: ' MiB' },
  { title: 'A pure loop of a million additions', block: 'loop' },
];

function speed(): string {
  const blocks = new Map();
  const rows = COMPARISONS.map(({ title, block, target, rounds = ROUNDS, figure = 'ms', unit = ' ms' }) => {
    console.error(`${title}…`);
    const measure = () => ['ours', 'peer'].map((product) => inOwnProcess('block.ts', product, block));
    if (!blocks.has(block)) blocks.set(block, Array.from({ length: rounds }, measure));
    const pairs = blocks.get(block).map((pair) => pair.map((figures) => figures[figure] ?? Number.NaN));
    const ratioOf = ([ours, peer]) => (figure === 'perSecond' ? ours / peer : peer / ours);
    const medians = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const ratio = ratioOf(medians);
    const range = [Math.min, Math.max].map((pick) => round(pick(...pairs.map(ratioOf)))).join('–');
    const verdict = target === undefined ? '' : `${target}×${ratio >= target ? '' : ', missed'}`;
    return {
      title,
      ratio,
      cells: [title, ...medians.map((value) => round(value) + unit), `${round(ratio)}×`, range, verdict],
    };
  });
  if (values.write) writeFileSync(docs('performance.svg'), ratioChart(rows));
  const { percent } = inOwnProcess('loop-overhead.ts');
  const header = ['Task', 'Ours', 'The peer', 'Times better', 'Range', 'Target'];
  return `${markdownTable(
    header,
    rows.map(({ cells }) => cells),
  )}\n\nOn the pure loop, our layer adds ${percent.toFixed(1)}% to a bare Monty worker.`;
}

function growth(): string {
  const rows = Object.entries(jobs).flatMap(([name, { title }]) =>
    ['inline', 'stepped', 'remote'].map((mode) => {
      console.error(`${title}, ${mode}…`);
      const [usual, large] = ['1', '10'].map((scale) => inOwnProcess('growth.ts', mode, name, scale));
      const memory = [usual, large].map(({ addedMiB }) => round(addedMiB ?? Number.NaN)).join(' → ');
      return [
        mode === 'inline' ? title : '',
        mode,
        `${round(usual.ms)} ms`,
        `${round(large.ms)} ms`,
        `${round(large.ms / usual.ms)}×`,
        memory,
      ];
    }),
  );
  return markdownTable(['Job', 'Mode', 'Time', 'At ten times the size', 'Growth', 'Added memory, MiB'], rows);
}

for (const [name, measure] of Object.entries({ speed, growth })) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const table = measure();
  console.log(`\n${table}\n`);
  if (!values.write) continue;
  const section = new RegExp(`(<!-- ${name} -->\\n).*?(<!-- /${name} -->)`, 's');
  const page = readFileSync(docs('performance.md'), 'utf8');
  writeFileSync(
    docs('performance.md'),
    page.replace(section, (_, open, close) => `${open}${table}\n${close}`),
  );
}
