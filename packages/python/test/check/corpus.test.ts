import { describe, expect, it } from 'vitest';
import { lacksOutsideData } from '../../../../test/support/requirements.ts';
import { checkerFor, corpus } from './corpus.ts';

describe.skipIf(lacksOutsideData('corpus'))('the model-written corpus', () => {
  it('passes the check', () => {
    const problems = corpus().map((entry) => ({ id: entry.id, problem: checkerFor(entry)() }));
    expect(problems.filter(({ problem }) => problem !== undefined)).toEqual([]);
  });

  it('fails it with a mistake on a new last line, so the check got that far, unless eval stops it', () => {
    const reached = (entry: { code: string }) =>
      checkerFor({ ...entry, code: `${entry.code}\nmistake` })()?.includes('mistake');
    expect(
      corpus()
        .filter((entry) => !reached(entry) && !entry.code.includes('eval('))
        .map(({ id }) => id),
    ).toEqual([]);
  });
});
