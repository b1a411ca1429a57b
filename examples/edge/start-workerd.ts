import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { build } from 'esbuild';

interface WorkerdOptions {
  entry: string;
  env: Record<string, string>;
  /** Whether the Worker may reach the internet, as well as this machine. */
  online?: boolean;
}

const configuration = ({ env, online }: WorkerdOptions): string => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "app", worker = (
      modules = [(name = "worker", esModule = embed "worker.js")],
      compatibilityDate = "2026-12-01",
      compatibilityFlags = ["no_nodejs_compat", "no_nodejs_compat_v2"],
      bindings = [${Object.keys(env).map((name) => `(name = "${name}", fromEnvironment = "${name}")`)}],
      globalOutbound = "network")),
    (name = "network", network = (
      allow = ["local"${online ? ', "public"' : ''}], tlsOptions = (trustBrowserCas = true)))],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "app")]);`;

/** Bundles a Worker and serves it on a free loopback port with workerd, the runtime of Cloudflare Workers. */
export async function startWorkerd(options: WorkerdOptions): Promise<{ url: string; stop(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), 'workerd-'));
  await build({
    entryPoints: [options.entry],
    outfile: join(folder, 'worker.js'),
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
  });
  await writeFile(join(folder, 'config.capnp'), configuration(options));

  const executable: string = createRequire(import.meta.url)('workerd').default;
  const workerd = spawn(executable, ['serve', 'config.capnp', '--control-fd=3'], {
    cwd: folder,
    env: { ...process.env, ...options.env },
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  const exited = once(workerd, 'exit');
  const started = await Promise.race([once(createInterface(workerd.stdio[3] as Readable), 'line'), exited]);
  await rm(folder, { recursive: true });
  if (typeof started[0] !== 'string') throw new Error('workerd did not start.');
  return {
    url: `http://127.0.0.1:${JSON.parse(started[0]).port}`,
    async stop() {
      workerd.kill('SIGKILL');
      await exited;
    },
  };
}
