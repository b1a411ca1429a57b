import { type CodeModeStore, redisStore } from 'monty-code-mode';
import { createClient } from 'redis';

/** Holds variables, and scripts that wait for approval. Without Redis they stay in this process's memory. */
export const store = process.env.REDIS_URL ? connectRedis(process.env.REDIS_URL) : undefined;

function connectRedis(url: string): CodeModeStore {
  const client = createClient({ url }).on('error', (error: Error) => console.error(`Redis: ${error}`));
  return redisStore({
    async command(args) {
      // Connecting on first use keeps `next build` away from Redis.
      if (!client.isOpen) await client.connect();
      return client.sendCommand(args);
    },
  });
}
