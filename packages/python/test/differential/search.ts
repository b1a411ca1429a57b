import { Comparer, type Difference, describeDifference } from './compare.ts';
import { type Conversation, generateConversation, sourcesOf } from './generate.ts';
import { shrink } from './shrink.ts';

export interface SearchOptions {
  firstSeed: number;
  count: number;
  /** The search ends after this many, because shrinking one takes as long as trying a hundred seeds. */
  maxDifferences: number;
  onDifference?(report: string): void;
  onSeed?(seed: number): void;
}

/** Compares one generated conversation for each seed. Gives how many had each verdict, and each difference, shrunk. */
export async function search({ firstSeed, count, maxDifferences, onDifference, onSeed }: SearchOptions) {
  const comparer = new Comparer();
  const verdicts = { same: 0, silent: 0, loud: 0, unsupported: 0, discarded: 0 };
  const reports: string[] = [];
  try {
    for (let seed = firstSeed; seed < firstSeed + count && reports.length < maxDifferences; seed++) {
      onSeed?.(seed);
      // The type check refuses most snippets that would raise midway, so it is on for only some.
      const compare = (conversation: Conversation) =>
        comparer.compare(sourcesOf(conversation), seed % 4 === 0);
      const conversation = generateConversation(seed);
      const verdict = await compare(conversation);
      verdicts[verdict.type]++;
      if (!('cpython' in verdict)) continue;
      let smallest: Difference = verdict;
      await shrink(conversation, async (candidate) => {
        const found = await compare(candidate);
        // Shrinking must not drift to code that is merely broken in another way.
        const isAlike =
          'cpython' in found &&
          found.type === verdict.type &&
          [null, verdict.cpython.raised].includes(found.cpython.raised) &&
          !found.cpython.raised?.match(/Syntax|Indentation/);
        if (isAlike) smallest = found;
        return isAlike;
      });
      const report = `# seed ${seed}: ${verdict.type}\n${describeDifference(smallest)}`;
      reports.push(report);
      onDifference?.(report);
    }
  } finally {
    comparer.close();
  }
  return { verdicts, reports };
}
