import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createMCPClient, type MCPClient } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { generateText, isStepCount, wrapLanguageModel } from 'ai';
import { type CallEvent, codeMode, codeModeMiddleware } from 'monty-code-mode';
import { createWatches, mcpTools } from 'monty-code-mode/mcp';
import { scriptedModel } from './scripted-model.ts';

function connect(server: string, args: string[], env: Record<string, string> = {}): Promise<MCPClient> {
  const script = fileURLToPath(import.meta.resolve(`@modelcontextprotocol/${server}/dist/index.js`));
  const config = { command: process.execPath, args: [script, ...args], env, stderr: 'ignore' as const };
  return createMCPClient({ transport: new Experimental_StdioMCPTransport(config) });
}

function audit(event: CallEvent): void {
  if (event.type === 'end')
    console.log(`${event.mayMutate ? 'write' : 'read '}  ${event.toolName}: ${event.status}`);
}

const scratch = await mkdtemp(join(tmpdir(), 'example-mcp-'));
const [files, memory] = await Promise.all([
  connect('server-filesystem', [join(import.meta.dirname, 'notes')]),
  connect('server-memory', [], { MEMORY_FILE_PATH: join(scratch, 'graph.jsonl') }),
]);

const tools = await mcpTools({ files, memory });
const watches = createWatches({
  tools,
  clients: { memory },
  onNotice(notice) {
    const what = notice.type === 'change' ? JSON.stringify(notice.result) : `stopped: ${notice.error}`;
    console.log(`\nNotice: ${notice.watch.description}: ${what}`);
  },
});

const prompt =
  'Put the dependencies in my notes into the graph, and tell me whenever something starts to use the database.';
console.log(
  `Two real MCP servers give ${Object.keys(tools).length} tools. The model is scripted.\n\n> ${prompt}\n`,
);

try {
  const { text } = await generateText({
    model: wrapLanguageModel({ model: scriptedModel, middleware: codeModeMiddleware() }),
    tools: codeMode(
      { ...tools, ...watches },
      {
        onCall: audit,
        // The notes are for reading only.
        approve: ({ toolCall, mayMutate }) =>
          mayMutate && toolCall.toolName.startsWith('files_') ? 'denied' : 'approved',
      },
    ),
    stopWhen: isStepCount(5),
    prompt,
    onToolExecutionStart: ({ toolCall }) => console.log(`${(toolCall.input as { code: string }).code}\n`),
  });
  console.log(`\n${text}`);
  // A server would leave this to the next poll.
  await watches.check();
} finally {
  await watches.close();
  await Promise.all([files.close(), memory.close()]);
  await rm(scratch, { recursive: true });
}
