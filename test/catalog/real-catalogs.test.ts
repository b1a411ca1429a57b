import { generateText, wrapLanguageModel } from 'ai';
import { codeMode, codeModeMiddleware } from 'monty-code-mode';
import { describe, expect, it } from 'vitest';
import { lacksOutsideData } from '../support/requirements.ts';
import { instructionsIn, scriptedModel } from '../support/scripted-model.ts';
import { quiet, spy } from '../support/tools.ts';
import { missedRequests, tokenCounts, tokens } from './measure.ts';
import { heldOutRequests, tuningRequests } from './search-requests.ts';
import { catalogOf, manyTools, montySyntaxError, realCatalogs, stubsIn } from './support.ts';

/** Every description that an input can reach. `$defs` count only where something refers to them. */
function descriptions(
  node: unknown,
  root: Record<string, Record<string, unknown>>,
  seen = new Set(),
): string[] {
  if (typeof node !== 'object' || node === null || seen.has(node)) return [];
  seen.add(node);
  return Object.entries(node).flatMap(([key, value]) => {
    if (key === '$ref') return descriptions(root.$defs?.[value.split('/').at(-1)], root, seen);
    if (key === 'description' && typeof value === 'string') return [value];
    return key === '$defs' ? [] : descriptions(value, root, seen);
  });
}

describe.skipIf(lacksOutsideData('catalogs'))('the tools of real MCP servers', () => {
  it('give stubs that Monty parses, with every description', async () => {
    const squeeze = (text: string) => text.replace(/[\s#]+/g, '');
    for (const { tools } of realCatalogs()) {
      const catalog = catalogOf(tools, Infinity);
      expect(await montySyntaxError(stubsIn(catalog.prompt()))).toBeUndefined();
      const signatures = [...catalog.functions.values()].map((each) => each.signature());
      expect(await montySyntaxError(signatures.join('\n'))).toBeUndefined();
      const prompt = squeeze(catalog.prompt());
      const texts = tools.flatMap((tool) => [
        tool.description ?? '',
        ...descriptions(tool.inputSchema, tool.inputSchema as never),
      ]);
      expect(texts.filter((text) => !prompt.includes(squeeze(text)))).toEqual([]);
    }
  });

  it('take at most 0.65 of the tokens of their JSON definitions', () => {
    const counts = tokenCounts();
    const sum = (key: 'stubs' | 'json') => counts.reduce((total, row) => total + row[key], 0);
    expect(sum('stubs') / sum('json')).toBeLessThanOrEqual(0.65);
  });

  it('are all named, at 500, in a block that leaves room for the tool description within 4,000 tokens', () => {
    const catalog = catalogOf(manyTools(500));
    const words = new Set(catalog.prompt().split(/\W/));
    expect([...catalog.functions.keys()].filter((name) => !words.has(name))).toEqual([]);
    expect(tokens(catalog.prompt())).toBeLessThanOrEqual(3_450);
  });

  it.each(['', 'x_', 'acme_', 'zendesk_prod_'])(
    'add at most 4,000 tokens to a real request, at 500 with the prefix %j',
    async (prefix) => {
      const entries = manyTools(500).map(({ name, description, inputSchema }) => [
        prefix + name,
        spy(undefined, inputSchema, { description }),
      ]);
      const scripted = scriptedModel();
      const model = wrapLanguageModel({ model: scripted, middleware: codeModeMiddleware() });
      await generateText({ model, tools: codeMode(Object.fromEntries(entries), quiet), prompt: 'go' });
      const [request] = scripted.requests;
      expect(tokens(instructionsIn(request) + JSON.stringify(request.tools))).toBeLessThanOrEqual(4_000);
    },
  );

  it('stay within that budget under longer names, and at 5,000', () => {
    const long = manyTools(500).map((tool) => ({ ...tool, name: `acme_prod_eu_${tool.name}` }));
    for (const specs of [long, manyTools(5_000)])
      expect(tokens(catalogOf(specs).prompt())).toBeLessThanOrEqual(3_450);
  });

  it('are found by requests that avoid their names', async () => {
    for (const requests of [tuningRequests, heldOutRequests]) {
      expect(1 - (await missedRequests(requests)).length / requests.length).toBeGreaterThanOrEqual(0.85);
    }
  });
});
