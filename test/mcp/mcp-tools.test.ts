import { generateText, isStepCount } from 'ai';
import { mcpTools } from 'monty-code-mode/mcp';
import { describe, expect, it } from 'vitest';
import { lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { evaluate, run } from '../support/tools.ts';
import { connect, PIXEL, text } from './servers.ts';

const saying = (words: string) => ({ content: [text(words)] });

/** Serves one item a page. */
const paged =
  (field: string, items: unknown[]) =>
  ({ params }) => {
    const index = Number(params?.cursor ?? 0);
    return { [field]: [items[index]], ...(index + 1 < items.length && { nextCursor: String(index + 1) }) };
  };

describe('mcpTools', () => {
  it("prefixes each server's name, and calls the right server", async () => {
    const tools = await mcpTools({
      a: await connect({ tools: { 'who-am-i': saying('first') } }),
      'b.c': await connect({ tools: { 'who-am-i': saying('second') } }),
    });
    expect(Object.keys(tools)).toEqual(['a_who-am-i', 'b.c_who-am-i']);
    expect(await evaluate('[await a_who_am_i(), await b_c_who_am_i()]', tools)).toEqual(['first', 'second']);
  });

  it('reads every page of tools and of resources', async () => {
    const names = ['x', 'y', 'z'];
    const handlers = {
      ListTools: paged(
        'tools',
        names.map((name) => ({ name, inputSchema: { type: 'object' } })),
      ),
      ListResources: paged(
        'resources',
        names.map((name) => ({ name, uri: `r://${name}` })),
      ),
    };
    const tools = await mcpTools({ s: await connect({ tools: {}, resources: {}, handlers }) });
    expect(Object.keys(tools)).toEqual(['s_x', 's_y', 's_z', 'list_resources', 'read_resource']);
    expect(await evaluate('[r["name"] for r in await list_resources()]', tools)).toEqual(names);
  });

  it('names a server whose list never ends', async () => {
    const handlers = { ListTools: () => ({ tools: [], nextCursor: 'again' }) };
    await expect(mcpTools({ loop: await connect({ tools: {}, handlers }) })).rejects.toThrow(
      /"loop".*same cursor twice/,
    );
  });

  it('refuses to let one tool hide another', async () => {
    const clients = {
      a: await connect({ tools: { b_c: saying('') } }),
      a_b: await connect({ tools: { c: saying('') } }),
    };
    await expect(mcpTools(clients)).rejects.toThrow(
      'two tools would be called a_b_c: "b_c" of "a" and "c" of "a_b"',
    );
  });

  it('says what is wrong with its argument', async () => {
    const client = await connect({ tools: {} });
    await expect(mcpTools(client)).rejects.toThrow('must be a record of MCP clients by name');
    await expect(mcpTools({ s: Promise.resolve(client) })).rejects.toThrow(/"clients.s".*await it/);
    await expect(mcpTools({ s: await client.tools() })).rejects.toThrow(TypeError);
  });
});

describe('resources', () => {
  const resources = {
    'r://json': '{"id": 9007199254740993}',
    'r://parts': ['one', '2'],
    'r://picture': { blob: PIXEL, mimeType: 'image/png' },
  };

  it('are read as plain data, from a server that has no tools', async () => {
    const tools = await mcpTools({ s: await connect({ resources }), other: await connect({ tools: {} }) });
    const source = 'repr([await read_resource(uri=u) for u in ("r://json", "r://parts")])';
    expect(await evaluate(source, tools)).toBe("[{'id': 9007199254740993}, ['one', 2]]");
    expect((await run('await read_resource(uri="r://picture")', tools)).files).toEqual([
      { mediaType: 'image/png', data: PIXEL },
    ]);
    expect((await run('await read_resource(uri="r://no")', tools)).error.message).toContain(
      'Unknown resource r://no',
    );
    expect(await evaluate('await list_resources(templates=True)', tools)).toEqual([]);
  });

  it('need a server once several have them', async () => {
    const tools = await mcpTools({
      a: await connect({ resources: { 'r://x': 'from a' } }),
      b: await connect({ resources: { 'r://x': 'from b' } }),
    });
    const source = '[await read_resource(server=r["server"], uri=r["uri"]) for r in await list_resources()]';
    expect(await evaluate(source, tools)).toEqual(['from a', 'from b']);
    expect(await evaluate('len(await list_resources(server="b"))', tools)).toBe(1);
    expect((await run('await read_resource(uri="r://x")', tools)).error.message).toContain('server');
  });

  it('reach the model when the tool is left native', async () => {
    const model = scriptedModel({ toolName: 'read_resource', input: { uri: 'r://picture' } });
    const tools = await mcpTools({ s: await connect({ resources }) });
    await generateText({ model, tools, stopWhen: isStepCount(2), prompt: 'Go.' });
    expect(lastSeen(model).value).toMatchObject([{ type: 'file', mediaType: 'image/png' }]);
  });
});
