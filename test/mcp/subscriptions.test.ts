import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { memoryStore } from 'monty-code-mode';
import { createWatches } from 'monty-code-mode/mcp';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchDirectory, startServer, stdioServer } from './servers.ts';
import { watch } from './watch-support.ts';

const GRAPH = 'memory://knowledge-graph';
const addEntity = (client, name: string) =>
  client.callTool({
    name: 'create_entities',
    arguments: { entities: [{ name, entityType: 'person', observations: [] }] },
  });

function memoryFile() {
  const directory = scratchDirectory();
  onTestFinished(directory.remove);
  return { MEMORY_FILE_PATH: join(directory.path, 'memory.jsonl') };
}

async function watchNames(memory, pollMs: number) {
  const results = [];
  const onNotice = ({ result }) => results.push(result);
  const watches = createWatches({
    clients: { memory },
    store: memoryStore(),
    pollMs,
    onNotice,
    limits: { wallMs: 20_000 },
  });
  onTestFinished(() => watches.close().then(() => memory.close()));
  await watch(watches, '[e["name"] for e in value["entities"] if e not in previous["entities"]]', GRAPH);
  return { watches, results };
}

it('polls the real memory server through a client that cannot subscribe', async () => {
  const memory = await startServer('memory', [], memoryFile());
  const { results } = await watchNames(memory, 20);
  await addEntity(memory, 'Ada');
  await expect.poll(() => results, { timeout: 10_000 }).toEqual([['Ada']]);
});

it('subscribes through a client that can, and reads only after an update', async () => {
  const memory = new Client({ name: 'test', version: '1' });
  await memory.connect(new StdioClientTransport(stdioServer('memory', [], memoryFile())));
  const appsOwn = vi.fn();
  memory.fallbackNotificationHandler = appsOwn;
  const [reads, unsubscribes] = [vi.spyOn(memory, 'readResource'), vi.spyOn(memory, 'unsubscribeResource')];
  const { watches, results } = await watchNames(memory, 3_600_000);
  await watches.check();
  reads.mockClear();
  await watches.check();
  expect(reads).not.toHaveBeenCalled();

  await addEntity(memory, 'Ada');
  await expect.poll(() => results, { timeout: 10_000 }).toEqual([['Ada']]);
  expect(appsOwn).toHaveBeenCalledOnce();
  await watches.close();
  expect(unsubscribes).toHaveBeenCalledWith({ uri: GRAPH });
});
