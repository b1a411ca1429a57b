import { readdir, realpath, rm } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import type { Experimental_SandboxSession, JSONSchema7 } from 'ai';
import { findConversation, newConversation } from '../runner/conversation.ts';
import { hostWorkplace } from '../runner/host-workplace.ts';
import { requireInterpreter } from '../runner/interpreter.ts';
import { isInside } from '../runner/isolation/system-paths.ts';
import { ownRoot, privateFolder } from '../runner/private-folder.ts';
import { openWorkplace } from '../runner/run-job.ts';
import type { RunnerSettings } from '../runner/runner-options.ts';
import { quote } from '../runner/shell.ts';
import type { Call } from '../runner/types.ts';
import { askPython, type Setup } from './ask-python.ts';
import { dependencyScript, installDependencies } from './dependencies.ts';

export type Declaration = {
  name: string;
  function: string;
  description: string;
  inputSchema: JSONSchema7;
  outputSchema: JSONSchema7;
  readOnly: boolean;
  wantsState: boolean;
};

export type ToolFile = {
  declarations: Declaration[];
  call(declaration: Declaration, input: unknown, call: Call): Promise<unknown>;
};

type Context = {
  settings: RunnerSettings;
  stateRoot: string;
  upload(session: Experimental_SandboxSession): Promise<string>;
};

/** A session cannot see the host's environments, so it installs its own if it has uv. */
const installInSession = (script: string, folder: string): string => `
if command -v uv >/dev/null; then
  python=$(cd "$SESSION_ROOT"/${quote(folder)} && printf %s ${quote(script)} |
    UV_CACHE_DIR="$SESSION_ROOT/.uv" uv run --quiet --script -) || exit
fi`;

const holdsFiles = async (folder: string): Promise<boolean> =>
  (await readdir(folder).catch(() => [])).some((name) => !name.startsWith('.'));

export async function loadToolFile(
  file: string,
  { settings, stateRoot, upload }: Context,
): Promise<ToolFile> {
  const { limits } = settings;
  const stem = parse(file).name;
  const dependencies = await dependencyScript(file);
  // The file may be a link to one elsewhere, as Bazel and Nix lay them out.
  const target = await realpath(file);
  const onHost: Setup = { readOnly: [dirname(file), ...(isInside(target, dirname(file)) ? [] : [target])] };
  // A container's packages are its image's.
  if (settings.isolation !== 'container') {
    onHost.interpreter = await (dependencies
      ? installDependencies(file, dependencies, settings)
      : requireInterpreter(settings.python));
  }

  const { path: scratch } = newConversation();
  const declarations = (await askPython(await hostWorkplace(settings, scratch), { file }, onHost, {
    limits,
  }).finally(() => rm(join(settings.workRoot, scratch), { recursive: true, force: true }))) as Declaration[];
  if (declarations.length === 0) {
    throw new Error(
      'it has no @tool function of its own. If it is a helper module or a test, start its name with "_" or ' +
        'move it to a subfolder. To offer an imported function, call tool(function) here.',
    );
  }

  let hasWarned = false;
  return {
    declarations,
    async call({ name, wantsState }, input, call) {
      const { path, isNew } = findConversation(settings.conversationId, call);
      const workplace = await openWorkplace(settings, path, call);
      const options = { limits, abortSignal: call.abortSignal };
      if (call.experimental_sandbox) {
        const folder = await upload(call.experimental_sandbox);
        const question = {
          file: `${folder}/${basename(file)}`,
          name,
          input,
          state: `${folder}.state/${stem}`,
        };
        return askPython(
          workplace,
          question,
          { script: dependencies && installInSession(dependencies, folder) },
          options,
        );
      }
      const state = wantsState ? await privateFolder(await ownRoot(stateRoot), stem) : undefined;
      const value = await askPython(
        workplace,
        { file, name, input, state },
        { ...onHost, writable: state ? [state] : [] },
        options,
      );
      if (isNew && !hasWarned && (await holdsFiles(join(settings.workRoot, path)))) {
        hasWarned = true;
        process.emitWarning(
          `loadPythonTools: ${name} in ${basename(file)} left files in its work folder, which later steps will ` +
            'not find. Set the option "conversationId", or keep them in a StateFolder.',
        );
      }
      return value;
    },
  };
}
