import { readdirSync, readFileSync } from 'node:fs';
import { createCatalog, type ToolSpec } from '../../packages/code-mode/src/catalog/catalog.ts';
import { localSandbox } from '../../packages/code-mode/src/sandbox/local/local-sandbox.ts';
import type { Sandbox } from '../../packages/code-mode/src/sandbox/sandbox.ts';
import { unseal } from '../../packages/code-mode/src/util/opaque.ts';
import { outsideData } from '../support/requirements.ts';

export const str = { type: 'string' };
export const int = { type: 'integer' };
export const object = (properties: object, required: string[] = [], more = {}) => ({
  type: 'object',
  properties,
  required,
  ...more,
});

export const spec = (name: string, inputSchema: unknown = {}, more = {}) =>
  ({ name, inputSchema, ...more }) as ToolSpec;

export const catalogOf = (specs: ToolSpec[], maxChars = 32_000) => createCatalog(specs, { maxChars });

export function functionOf(inputSchema: unknown, more = {}) {
  const found = catalogOf([spec('f', inputSchema, more)]).functions.get('f');
  if (!found) throw new Error('The catalog lost its only tool.');
  return found;
}

/** The Python of a prompt: all but the delimiters and the label. */
export const stubsIn = (prompt: string) => prompt.split('\n').slice(2, -1).join('\n');

export const realCatalogs = (): { server: string; tools: ToolSpec[] }[] =>
  readdirSync(outsideData('catalogs'))
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({
      server: file.replace('.json', ''),
      tools: JSON.parse(readFileSync(outsideData(`catalogs/${file}`), 'utf8')).tools,
    }));

/** The real tools under a prefix per server, as `mcpTools` names them, repeated up to `count`. */
export function manyTools(count: number): ToolSpec[] {
  const real = realCatalogs().flatMap(({ server, tools }) => tools.map((tool) => ({ server, tool })));
  return Array.from({ length: count }, (_, i) => {
    const { server, tool } = real[i % real.length] as (typeof real)[number];
    const copy = Math.floor(i / real.length);
    return { ...structuredClone(tool), name: `${server.split('-')[0]}${copy || ''}_${tool.name}` };
  });
}

const sandbox = unseal<Sandbox>(localSandbox({ maxWorkers: 1 }));

/** Asks the bare worker, with no rewriting. It parses a whole text before it objects to a feature or a name. */
export async function montySyntaxError(source: string): Promise<string | undefined> {
  const session = sandbox.open({
    state: undefined,
    bootstrap: 'pass',
    memoryBytes: 2 ** 28,
    cpuMs: 5_000,
    onPrint() {},
  });
  try {
    const progress = await session.run([], source);
    return progress.type === 'failed' && /Syntax|Indentation/.test(progress.error.type)
      ? progress.error.message
      : undefined;
  } finally {
    session.close();
  }
}
