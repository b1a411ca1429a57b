import { encode } from 'gpt-tokenizer';
import type { ToolSpec } from '../../packages/code-mode/src/catalog/catalog.ts';
import { catalogOf, realCatalogs } from './support.ts';

export const tokens = (text: string) => encode(text).length;

/** Per server: the tokens of the full catalog without return types, and of the minified JSON definitions. */
export const tokenCounts = () =>
  realCatalogs().map(({ server, tools }) => {
    const definitions: ToolSpec[] = tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    return {
      server,
      stubs: tokens(catalogOf(definitions, Infinity).prompt()),
      json: tokens(JSON.stringify(definitions)),
    };
  });

/** The requests whose tool is not among the first five results, over all the real tools at once. */
export async function missedRequests(requests: [string, string][]): Promise<string[]> {
  const catalog = catalogOf(realCatalogs().flatMap(({ tools }) => tools));
  const missed: string[] = [];
  for (const [request, tool] of requests) {
    const names = (await catalog.search(request)).match(/(?<=^async def )\w+/gm) ?? [];
    if (!names.some((name) => catalog.functions.get(name)?.toolName === tool)) missed.push(request);
  }
  return missed;
}
