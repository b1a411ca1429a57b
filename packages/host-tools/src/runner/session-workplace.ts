import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Experimental_SandboxSession as Session } from 'ai';
import { guestEnvironment } from './environment.ts';
import { IMAGE_EXTENSIONS } from './images.ts';
import type { RunnerSettings } from './runner-options.ts';
import { bashCommand, prologue, quote } from './shell.ts';
import type { ImageFile, Workplace } from './types.ts';

/** Relative to the session's base directory. */
export const SESSION_ROOT = '.monty-tools';
const KILL_MS = 5000;

const inBash = (script: string): string => bashCommand(script).map(quote).join(' ');

/**
 * The job gets a process group of its own, because a session's `kill` may reach only the first process.
 * The timer ends it if the host dies. Input comes from a file, since standard input is optional for a session.
 */
const keeper = (run: string, folder: string, script: string, seconds: number): string => `
exec 3<${run}.in; rm -f ${run}.in
mkdir -p ${quote(folder)} && chmod 700 ${quote(folder)} || exit
exec 4>&2 2>/dev/null
set -m
(export SESSION_ROOT="$PWD/${SESSION_ROOT}"; cd ${quote(folder)} && exec ${inBash(script)}) <&3 3<&- 2>&4 4>&- &
job=$!
exec 4>&-
(sleep ${seconds}; kill -KILL -- -$job) </dev/null &>/dev/null &
timer=$!
set +m
echo -$job -$timer >${run}.groups
wait $job; code=$?
kill -KILL -- -$job -$timer; wait
rm -f ${run}.groups
exit $code`;

/** A session that has gone away must not hold up a timeout. The keeper's timer is the fallback. */
const attempt = (step: () => PromiseLike<unknown>): Promise<unknown> =>
  Promise.race([
    Promise.resolve()
      .then(step)
      .catch(() => {}),
    delay(KILL_MS, undefined, { ref: false }),
  ]);

async function watchImages(session: Session, folder: string): Promise<() => Promise<ImageFile[]>> {
  const stamp = `${SESSION_ROOT}/.runs/${randomUUID()}.stamp`;
  await session.writeTextFile({ path: stamp, content: '' });
  const names = IMAGE_EXTENSIONS.map((extension) => `-iname '*.${extension}'`).join(' -o ');
  const find = `find ${quote(folder)}/* \\( -name '.*' -o -name node_modules \\) -prune -o -type f -newer ${stamp}`;
  return async () => {
    const { stdout } = await session.run({ command: `${find} \\( ${names} \\) -print0; rm -f ${stamp}` });
    return Promise.all(
      stdout
        .split('\0')
        .filter(Boolean)
        .map(async (path) => ({
          path: path.slice(folder.length + 1),
          size: (await session.stat({ path }))?.size ?? 0,
          read: async () => session.readBinaryFile({ path }),
        })),
    );
  };
}

export function sessionWorkplace(session: Session, settings: RunnerSettings, path: string): Workplace {
  const folder = `${SESSION_ROOT}/${path}`;
  const { limits } = settings;
  return {
    watchImages: () => watchImages(session, folder),
    async start(job, output) {
      const run = `${SESSION_ROOT}/.runs/${randomUUID()}`;
      await session.writeTextFile({ path: `${run}.in`, content: job.stdin });
      const seconds = Math.ceil(limits.timeoutMs / 1000) + 2;
      const child = await session.spawn({
        command: inBash(keeper(run, folder, prologue(limits, 'python3') + job.script, seconds)),
        env: guestEnvironment(settings),
      });
      const stopped = new AbortController();
      const pump = (stream: ReadableStream<Uint8Array>, write: (chunk: Uint8Array) => void) =>
        stream.pipeTo(new WritableStream({ write }), { signal: stopped.signal });
      const finished = Promise.all([
        child.wait(),
        pump(child.stdout, output.stdout),
        pump(child.stderr, output.stderr),
      ]);
      const killed = Promise.withResolvers<number>();
      const kill = async (): Promise<void> => {
        // Right after the start, the groups may not have been written yet.
        const wait = `for _ in {1..20}; do [[ -s ${run}.groups ]] && break; sleep 0.05; done`;
        const command = inBash(`${wait}; kill -KILL -- $(<${run}.groups); rm -f ${run}.groups`);
        await attempt(() => session.run({ command }));
        await attempt(() => child.kill());
        killed.resolve(137);
        stopped.abort();
      };
      return {
        exit: Promise.race([killed.promise, finished.then(([{ exitCode }]) => exitCode)]),
        stop: () => void kill(),
      };
    },
  };
}
