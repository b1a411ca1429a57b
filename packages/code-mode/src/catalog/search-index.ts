import MiniSearch from 'minisearch';
import { splitWords } from './nearest-names.ts';
import { parametersOf } from './parameters.ts';
import { alternatives, type Field } from './python-type.ts';
import { asObject } from './schema.ts';
import { queryTerms, searchTerm } from './search-terms.ts';
import type { StubSource } from './write-stub.ts';

/** Finds the positions of the tools that best fit a request, best first. */
export type SearchIndex = (query: string) => number[];

const FIELD_WEIGHTS = { name: 1.5, description: 1, parameters: 0.5 };
const SYNONYM_WEIGHT = 0.6;
/** Indexed between turns of the event loop. */
const TOOLS_PER_TURN = 100;
const MIN_INEXACT_LENGTH = 4;

function fieldText({ key, note, type }: Field): string {
  const values = alternatives(type).flatMap((member) => (member.kind === 'literal' ? member.values : []));
  return [key, note, ...values.filter((value) => typeof value === 'string')].join(' ');
}

const lastIndexes = new WeakMap<object, { tools: StubSource[]; index: Promise<SearchIndex> }>();

/** An app that calls `codeMode(tools)` for each request makes many catalogs of the same tools. They share an index. */
export function searchIndexOf(tools: StubSource[]): Promise<SearchIndex> {
  const key = asObject(tools[0]?.spec.inputSchema);
  const last = lastIndexes.get(key);
  const isSame = ({ pythonName, spec }: StubSource, i: number) =>
    pythonName === tools[i]?.pythonName &&
    spec.description === tools[i].spec.description &&
    spec.inputSchema === tools[i].spec.inputSchema;
  if (last?.tools.length === tools.length && last.tools.every(isSame)) return last.index;
  const index = createIndex(tools);
  lastIndexes.set(key, { tools, index });
  return index;
}

/** BM25 over names, descriptions and parameters. */
async function createIndex(tools: StubSource[]): Promise<SearchIndex> {
  const stems = new Map<string, string>();
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (text) =>
      splitWords(text)
        .map((word) => {
          if (!stems.has(word)) stems.set(word, searchTerm(word));
          return stems.get(word) as string;
        })
        .filter(Boolean),
    searchOptions: { boost: FIELD_WEIGHTS, tokenize: (term) => [term] },
  });
  for (const [id, { pythonName, spec }] of tools.entries()) {
    const parameters = parametersOf(spec.inputSchema).list.map(fieldText).join(' ');
    index.add({ id, name: pythonName, description: spec.description, parameters });
    if ((id + 1) % TOOLS_PER_TURN === 0) await new Promise((resolve) => setTimeout(resolve));
  }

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
