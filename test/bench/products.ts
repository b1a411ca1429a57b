// Each product through its public API, with default options. Every run is a new conversation.
import { createRequire } from 'node:module';

const fromPeer = createRequire(new URL('../peer/package.json', import.meta.url));

export const products = {
  ours: {
    loadSdk: () => import('ai'),
    async load() {
      const { createRepl } = await import('monty-code-mode');
      return async (task, tools) => {
        const output = await createRepl(tools, { onWarning }).run(task.python);
        return output.status === 'done' ? output.result : output;
      };
    },
  },
  peer: {
    loadSdk: () => import(fromPeer.resolve('ai')),
    async load() {
      const { experimental_runCodeMode: runCodeMode } = await import('../peer/index.ts');
      return (task, tools) =>
        runCodeMode({ js: task.js, tools, options: { executionPolicy: task.peerPolicy } });
    },
  },
};

function onWarning() {}
