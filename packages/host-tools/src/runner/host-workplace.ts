import { existsSync } from 'node:fs';
import { bubblewrap } from './isolation/bubblewrap.ts';
import { container } from './isolation/container.ts';
import { sandboxRuntime } from './isolation/sandbox-runtime.ts';
import { unisolated } from './isolation/unisolated.ts';
import { ownRoot, privateFolder, sweepGenerated } from './private-folder.ts';
import type { RunnerSettings } from './runner-options.ts';
import { startProcess } from './start-process.ts';
import type { Workplace } from './types.ts';
import { watchHostImages } from './watch-host-images.ts';

export async function hostWorkplace(settings: RunnerSettings, path: string): Promise<Workplace> {
  if (process.platform === 'win32') {
    throw new Error(
      'These tools need Bash and POSIX processes. On Windows, use WSL 2 or an experimental_sandbox.',
    );
  }
  const missing = settings.readOnly.find((entry) => !existsSync(entry));
  if (missing) throw new Error(`The option "readOnly" names ${missing}, which does not exist.`);
  const os = process.platform === 'linux' ? bubblewrap : sandboxRuntime;
  const launch = { os, container, none: unisolated }[settings.isolation];
  const root = await ownRoot(settings.workRoot);
  const folder = await privateFolder(root, path);
  void sweepGenerated(root);
  return {
    start: async (job, output) =>
      startProcess(await launch({ job, folder, root, settings }), folder, job.stdin, output),
    watchImages: () => watchHostImages(folder),
  };
}
