import MiniSearch from 'minisearch';
import { parametersOf } from './parameters.ts';
import { alternatives, type Field } from './python-type.ts';
import { queryTerms, searchTerms } from './search-terms.ts';
import type { StubSource } from './write-stub.ts';

/** Finds the positions of the tools that best fit a request, best first. */
export type SearchIndex = (query: string) => number[];

const FIELD_WEIGHTS = { name: 1.5, description: 1, parameters: 0.5 };
const SYNONYM_WEIGHT = 0.6;
const MIN_INEXACT_LENGTH = 4;

function fieldText({ key, note, type }: Field): string {
  const values = alternatives(type).flatMap((member) => (member.kind === 'literal' ? member.values : []));
  return [key, note, ...values.filter((value) => typeof value === 'string')].join(' ');
}

/** BM25 over names, descriptions and parameters. */
export function createSearchIndex(tools: StubSource[]): SearchIndex {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: searchTerms,
    searchOptions: { boost: FIELD_WEIGHTS, tokenize: (term) => [term] },
  });
  index.addAll(
    tools.map(({ pythonName, spec }, id) => ({
      id,
      name: pythonName,
      description: spec.description,
      parameters: parametersOf(spec.inputSchema).list.map(fieldText).join(' '),
    })),
  );

  /** A word counts once for a tool, by its best match, however many synonyms the tool's text has. */
  function scoreWord(term: string, synonyms: string[]): Map<number, number> {
    let matches = index.search(term);
    if (matches.length === 0 && term.length >= MIN_INEXACT_LENGTH)
      matches = index.search(term, { prefix: true, fuzzy: 0.2 });
    const scores = new Map(matches.map(({ id, score }) => [id as number, score]));
    for (const { id, score } of synonyms.flatMap((synonym) => index.search(synonym))) {
      scores.set(id, Math.max(scores.get(id) ?? 0, score * SYNONYM_WEIGHT));
    }
    return scores;
  }

  return (query) => {
    const totals = new Map<number, number>();
    for (const { term, synonyms } of queryTerms(query)) {
      for (const [id, score] of scoreWord(term, synonyms)) totals.set(id, (totals.get(id) ?? 0) + score);
    }
    return [...totals].sort(([a, first], [b, second]) => second - first || a - b).map(([id]) => id);
  };
}
