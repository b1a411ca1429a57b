// npm run differential -- [count] [first seed] [most differences]
import { search } from './search.ts';

const [count = 20_000, firstSeed = 0, maxDifferences = 20] = process.argv.slice(2).map(Number);
const { verdicts } = await search({
  count,
  firstSeed,
  maxDifferences,
  onDifference: (report) => console.log(`${report}\n`),
  onSeed: (seed) => seed % 1000 === 0 && console.error(`At seed ${seed}`),
});
console.log(verdicts);
process.exitCode = verdicts.silent + verdicts.loud > 0 ? 1 : 0;
