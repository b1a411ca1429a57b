import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createMCPClient } from '@ai-sdk/mcp';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { mcpTools } from 'monty-code-mode/mcp';
import { expect, it, onTestFinished } from 'vitest';
import { delay, evaluate, run } from '../support/tools.ts';
import { createServer, text } from './servers.ts';

async function serve(definition, transportOptions = {}) {
  const http = createHttpServer(async (request, response) => {
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: undefined,
      ...transportOptions,
    });
    await createServer(definition).connect(transport);
    await transport.handleRequest(request, response);
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  const client = await createMCPClient({ transport: { type: 'http', url }, onUncaughtError() {} });
  const die = () => http.close().closeAllConnections();
  onTestFinished(() => client.close().then(die));
  return { tools: await mcpTools({ web: client }), die };
}

it('calls a server over HTTP, several calls at once', async () => {
  const waiting = [];
  const square = async ({ n }) => {
    await new Promise((resolve) => waiting.push(resolve) === 4 && waiting.map((wake) => wake()));
    return { content: [text(String(n * n))] };
  };
  const inputSchema = { type: 'object', properties: { n: { type: 'integer' } } };
  const { tools } = await serve({
    tools: { square: { inputSchema, result: square } },
    resources: { 'r://n': '4' },
  });
  const source = 'await asyncio.gather(*[web_square(n=n) for n in range(await read_resource(uri="r://n"))])';
  expect(await evaluate(source, tools)).toEqual([0, 1, 4, 9]);
});

it.each([
  ['JSON', true],
  ['an event stream', false],
])('raises when a server that answers with %s dies mid-call', async (_, enableJsonResponse) => {
  const hang = () =>
    delay(50)
      .then(die)
      .then(() => new Promise(() => {}));
  const { tools, die } = await serve({ tools: { hang } }, { enableJsonResponse });
  const output = await run('await web_hang()', tools, { limits: { toolMs: 5_000 } });
  expect(output.error.kind).toBe('runtime');
  expect(output.error.message).not.toContain('timed out');
});
