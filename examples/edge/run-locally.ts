import { join } from 'node:path';
import { serveSandbox } from 'monty-code-mode/server';
import { startWorkerd } from './start-workerd.ts';

const question = process.argv[2] ?? 'Which product is lowest in stock across all warehouses?';
const apiKey = process.env.ANTHROPIC_API_KEY;
const token = crypto.randomUUID();

const server = await serveSandbox({ token, port: 0, log() {} });
const worker = await startWorkerd({
  entry: join(import.meta.dirname, 'src/worker.ts'),
  env: { SANDBOX_URL: server.url, SANDBOX_TOKEN: token, ...(apiKey && { ANTHROPIC_API_KEY: apiKey }) },
  online: Boolean(apiKey),
});
try {
  console.log(`> ${question}`);
  const response = await fetch(worker.url, { method: 'POST', body: question });
  for await (const chunk of response.body ?? []) process.stdout.write(chunk);
} finally {
  await worker.stop();
  await server.close();
}
