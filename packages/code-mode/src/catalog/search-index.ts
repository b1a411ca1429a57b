import { splitWords } from './nearest-names.ts';
import { parametersOf } from './parameters.ts';
import type { StubSource } from './write-stub.ts';

/** Finds the positions of the tools that best fit a request, best first. */
export type SearchIndex = (query: string) => number[];

export async function createSearchIndex(tools: StubSource[]): Promise<SearchIndex> {
  const { default: MiniSearch } = await import('minisearch');
  const index = new MiniSearch({
    fields: ['name', 'description', 'parameters'],
    tokenize: splitWords,
    searchOptions: { boost: { name: 2, parameters: 0.5 } },
  });
  index.addAll(
    tools.map(({ pythonName, spec }, id) => ({
      id,
      name: pythonName,
      description: spec.description,
      parameters: parametersOf(spec.inputSchema)
        .list.map(({ key, note }) => `${key} ${note}`)
        .join(' '),
    })),
  );
  return (query) => index.search(query).map(({ id }) => id as number);
}
