// Prints the type check's figures: npm run bench:catalog
import { checkerFor, corpus } from './corpus.ts';

function microseconds(check: () => unknown, runs: number): number {
  for (let i = 0; i < runs; i++) check();
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    check();
    return (performance.now() - start) * 1000;
  });
  return Number(times.sort((a, b) => a - b)[runs >> 1]?.toFixed(1));
}

const tools = { list_orders: { inputSchema: { properties: { status: { enum: ['open', 'closed'] } } } } };
for (const code of ['1 + 1', 'rows = await list_orders(status="open")\nsum(r["total"] for r in rows)']) {
  console.log(microseconds(checkerFor({ code, tools }), 20_000), 'µs', JSON.stringify(code));
}
const scripts = corpus().filter((entry) => entry.tools);
const times = scripts.map((entry) => microseconds(checkerFor(entry), 300)).sort((a, b) => a - b);
console.log(
  `${scripts.length} agent scripts: median ${times[times.length >> 1]} µs, slowest ${times.at(-1)} µs`,
);

const mistakes = scripts.flatMap(({ code, tools = {} }) =>
  [...code.matchAll(new RegExp(`\\b(${Object.keys(tools).join('|')})\\(`, 'g'))].map(
    ({ 0: call, index }) => ({
      code: `${code.slice(0, index)}${call}no_such_parameter=1, ${code.slice(index + call.length)}`,
      tools,
    }),
  ),
);
const caught = mistakes.filter((entry) => checkerFor(entry)()?.includes('no_such_parameter'));
console.log(`A wrong keyword in each tool call in turn: ${caught.length} of ${mistakes.length} are caught`);
