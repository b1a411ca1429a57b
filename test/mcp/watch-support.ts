import { memoryStore } from 'monty-code-mode';
import { createWatches } from 'monty-code-mode/mcp';
import { onTestFinished } from 'vitest';
import { evaluate } from '../support/tools.ts';
import { connect } from './servers.ts';

export const URI = 'shop://price';

/** A resource, and app instances that watch it through one store. They check only when told to. */
export async function watchedPrice(shared = {}) {
  const resources = { [URI]: '10' };
  const notices = [];
  const warnings = [];
  const store = memoryStore();

  async function start(options = {}) {
    const watches = createWatches({
      clients: { shop: await connect({ resources }) },
      store,
      pollMs: false,
      // A busy test machine must not count as a failing filter.
      limits: { wallMs: 20_000 },
      onNotice: (notice) => notices.push(notice),
      onWarning: (message) => warnings.push(message),
      ...shared,
      ...options,
    });
    onTestFinished(() => watches.close());
    return watches;
  }

  async function change(value, ...instances) {
    resources[URI] = typeof value === 'string' ? value : JSON.stringify(value);
    await Promise.all(instances.map((watches) => watches.check()));
  }

  return {
    resources,
    store,
    notices,
    warnings,
    start,
    change,
    results: () => notices.map(({ result }) => result),
  };
}

export const watchCall = (filter: string, uri = URI) =>
  `await watch_resource(uri="${uri}", filter=${JSON.stringify(filter)})`;

export const watch = (watches, filter: string, uri = URI) => evaluate(watchCall(filter, uri), { ...watches });

export const listed = (watches) => evaluate('await list_watches()', { ...watches });
