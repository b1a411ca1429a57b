import { randomBytes } from 'node:crypto';
import { findConversation } from './conversation.ts';
import { shareBudget } from './head-and-tail.ts';
import { readImages } from './images.ts';
import { inTurn } from './in-turn.ts';
import { requireInterpreter } from './interpreter.ts';
import { openWorkplace, runJob } from './run-job.ts';
import type { RunOutput } from './run-output.ts';
import type { RunnerSettings } from './runner-options.ts';
import type { Call } from './types.ts';

const COMMANDS = {
  py: 'PYTHONPATH="$PWD:$PYTHONPATH" "$python"',
  sh: 'bash --norc',
};

/** What the model should know of the place where its code runs. */
export function describeRunner({ isolation, limits, readOnly }: RunnerSettings): string {
  return [
    'Each call is a new process that starts in a work folder; files there last for the conversation.',
    ...(isolation === 'none' ? [] : ['Files elsewhere, as in /tmp, are lost when the call ends.']),
    'PNG, JPEG, GIF and WebP files that you save in the work folder are shown to you.',
    ...(isolation === 'none' ? [] : ['There is no network, so packages cannot be installed.']),
    ...(readOnly.length > 0 ? [`You can also read: ${readOnly.join(', ')}.`] : []),
    `A call may take ${limits.timeoutMs / 1000} s and print ${limits.maxOutputChars} characters.`,
  ].join(' ');
}

/** Runs the model's source as a file, which gives tracebacks their lines and has no limit on length. */
export async function runSource(
  settings: RunnerSettings,
  kind: 'py' | 'sh',
  source: string,
  call: Call,
): Promise<RunOutput> {
  const { limits } = settings;
  const { path, token } = findConversation(settings.conversationId, call);
  const file = `.tmp/run-${randomBytes(4).toString('hex')}.${kind}`;
  const script = `cat >${file} && ${COMMANDS[kind]} ${file} </dev/null; code=$?; rm -f ${file}; exit $code`;

  // One run at a time in a folder: otherwise nothing tells whose image a new file is.
  return inTurn(`${settings.workRoot}/${path}`, call.abortSignal, async () => {
    const workplace = await openWorkplace(settings, path, call);
    const onHost = !call.experimental_sandbox && settings.isolation !== 'container';
    const interpreter = kind === 'py' && onHost ? await requireInterpreter(settings.python) : undefined;
    const newImages = await workplace.watchImages();
    const { stdout, stderr, exitCode, stopped } = await runJob(
      workplace,
      { script, stdin: source, interpreter },
      { limits, abortSignal: call.abortSignal },
    );
    const { images, notes } = await readImages(await newImages());
    return {
      version: 1,
      ...shareBudget(stdout, stderr, limits.maxOutputChars),
      exitCode,
      images,
      notes: stopped ? [stopped, ...notes] : notes,
      ...(token && { workFolder: token }),
    };
  });
}
