import { jsonSchema, tool } from 'ai';
import { createRepl } from 'monty-code-mode';
import { z } from 'zod';

/** Runs snippets in a new REPL. The last comes after a call of `log`, which shows whether anything ran. */
export async function run(code: string, { earlier = [] as string[], typeCheck = true } = {}) {
  let logged = false;
  const echo = async (input: unknown) => input;
  const tools = {
    log: tool({
      inputSchema: z.object({}),
      execute: async () => {
        logged = true;
        return null;
      },
    }),
    list_orders: tool({
      inputSchema: z.object({
        status: z.enum(['open', 'closed']).optional(),
        limit: z.number().int().default(10),
        tags: z.array(z.string()).optional(),
        where: z.object({ owner: z.string() }).optional(),
      }),
      execute: async () => [{ id: 1 }, { id: 2 }],
    }),
    nothing: tool({ inputSchema: z.object({}), execute: async () => [] }),
    save: tool({
      inputSchema: jsonSchema({ type: 'object', properties: { x: { type: 'integer' } }, required: ['x'] }),
      execute: echo,
    }),
    lenient: tool({
      inputSchema: z.object({
        n: z.coerce.number().optional(),
        mode: z.preprocess((text) => String(text).toLowerCase(), z.enum(['a', 'b'])).optional(),
        size: z.number().catch(1),
      }),
      execute: echo,
    }),
  };
  const repl = createRepl(tools, { typeCheck, onWarning() {} });
  try {
    for (const snippet of earlier) await repl.run(snippet);
    const output = await repl.run(`await log()\n${code}`);
    return { logged, error: output.status === 'error' ? output.error : undefined };
  } finally {
    await repl.close();
  }
}
