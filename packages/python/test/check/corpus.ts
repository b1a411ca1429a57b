import { readFileSync } from 'node:fs';
import { outsideData } from '../../../../test/support/requirements.ts';
import { createCatalog, type ToolSpec } from '../../../code-mode/src/catalog/catalog.ts';
import { analyzeScopes } from '../../src/analyze/scopes.ts';
import { checkSnippet } from '../../src/check/check-snippet.ts';
import { parse } from '../../src/syntax/parse.ts';

interface Entry {
  code: string;
  tools?: Record<string, Omit<ToolSpec, 'name'>>;
}

export const corpus = (): (Entry & { id: string })[] =>
  ['idioms', 'scripts'].flatMap((name) =>
    JSON.parse(readFileSync(outsideData(`corpus/${name}.json`), 'utf8')),
  );

/** The check alone, on a snippet that is already parsed, as it is when a script is prepared. */
export function checkerFor({ code, tools = {} }: Entry): () => string | undefined {
  const specs = Object.entries(tools).map(([name, tool]) => ({ ...tool, name }));
  const catalog = createCatalog(specs, { maxChars: 32_000 });
  const tree = parse(code);
  if (!tree) throw new Error(`This does not parse:\n${code}`);
  const scopes = analyzeScopes(tree);
  return () =>
    checkSnippet(code, scopes, { catalog, variables: [], imports: {}, provides: () => false })?.message;
}
