import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMCPClient } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListResourcesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';

const SCHEMAS = {
  CallTool: CallToolRequestSchema,
  ListResources: ListResourcesRequestSchema,
  ListTools: ListToolsRequestSchema,
  ReadResource: ReadResourceRequestSchema,
};

export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export const text = (value: string) => ({ type: 'text', text: value });
export const image = { type: 'image', data: PIXEL, mimeType: 'image/png' };

export function scratchDirectory() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-test-')));
  return { path, remove: () => rmSync(path, { recursive: true }) };
}

/** How to start one of the reference servers. */
export const stdioServer = (name: string, args = [], env = {}) => ({
  command: process.execPath,
  args: [
    createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`),
    ...args,
  ],
  env,
  stderr: 'ignore',
});

export async function startServer(name: string, args = [], env = {}) {
  const transport = new Experimental_StdioMCPTransport(stdioServer(name, args, env));
  return Object.assign(await createMCPClient({ transport }), {
    kill: () => transport.process.kill('SIGKILL'),
  });
}

/**
 * A server on the official SDK that sends just what it is told to, for what the reference servers never send.
 * A tool is a result, a function that gives one, or `{ result, ...definition }`. `handlers` go by schema name.
 */
export function createServer({ tools, resources, handlers = {} }) {
  const capabilities = { ...(tools && { tools: {} }), ...(resources && { resources: {} }) };
  const server = new Server({ name: 'test', version: '1' }, { capabilities });
  const all = {
    ...(tools && {
      ListTools: () => ({
        tools: Object.entries(tools).map(([name, { result, ...definition }]) => ({
          name,
          inputSchema: { type: 'object' },
          ...(result && definition),
        })),
      }),
      CallTool({ params }) {
        const result = tools[params.name].result ?? tools[params.name];
        return typeof result === 'function' ? result(params.arguments) : result;
      },
    }),
    ...(resources && {
      ListResources: () => ({ resources: Object.keys(resources).map((uri) => ({ uri, name: uri })) }),
      ReadResource({ params: { uri } }) {
        const held = resources[uri];
        if (held === undefined) throw new Error(`Unknown resource ${uri}`);
        return {
          contents: [held]
            .flat()
            .map((part) => (typeof part === 'string' ? { uri, text: part } : { uri, ...part })),
        };
      },
    }),
    ...handlers,
  };
  for (const [name, handler] of Object.entries(all)) server.setRequestHandler(SCHEMAS[name], handler);
  return server;
}

/** A client of such a server, which closes with the test. */
export async function connect(definition) {
  const [transport, serverSide] = InMemoryTransport.createLinkedPair();
  await createServer(definition).connect(serverSide);
  const client = await createMCPClient({ transport });
  onTestFinished(() => client.close());
  return client;
}
