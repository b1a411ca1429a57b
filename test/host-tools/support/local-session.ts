import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';

/** A sandbox session on a local folder, as weak as the interface allows: no stdin, and `kill` reaches one process. */
export function localSession(base, variables = {}) {
  const write = async ({ path, content }) => {
    await mkdir(dirname(resolve(base, path)), { recursive: true });
    await writeFile(resolve(base, path), content);
  };
  const start = async ({ command, env }) => {
    const child = spawn('/bin/sh', ['-c', command], {
      cwd: base,
      env: { PATH: process.env.PATH, ...variables, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const exit = once(child, 'exit').then(([code]) => ({ exitCode: code ?? 137 }));
    return {
      stdout: Readable.toWeb(child.stdout),
      stderr: Readable.toWeb(child.stderr),
      wait: () => exit,
      kill: async () => void child.kill('SIGKILL'),
    };
  };
  return {
    description: 'A local folder.',
    writeTextFile: write,
    writeBinaryFile: write,
    readBinaryFile: ({ path }) => readFile(resolve(base, path)),
    stat: async ({ path }) => ({ type: 'file', size: (await stat(resolve(base, path))).size }),
    spawn: start,
    async run(options) {
      const child = await start(options);
      const [stdout, stderr] = await Promise.all(
        [child.stdout, child.stderr].map((stream) => new Response(stream).text()),
      );
      return { stdout, stderr, ...(await child.wait()) };
    },
  };
}
