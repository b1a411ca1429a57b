import { errorMessage } from '../util/error-message.ts';
import { HELP, readCommandLine } from './command-line.ts';
import { serveSandbox } from './serve-sandbox.ts';

const EXIT_USAGE = 2;

export async function main(args: string[]): Promise<void> {
  try {
    const options = readCommandLine(args, process.env);
    if (options) await serveUntilSignal(options);
    else console.log(HELP);
  } catch (error) {
    const isUsage = error instanceof TypeError;
    console.error(
      `monty-code-mode: ${errorMessage(error)}${isUsage ? '\nSee "monty-code-mode --help".' : ''}`,
    );
    process.exitCode = isUsage ? EXIT_USAGE : 1;
  }
}

async function serveUntilSignal(options: Parameters<typeof serveSandbox>[0]): Promise<void> {
  // A log reader that goes away must not end the server.
  process.stdout.on('error', () => {});
  const { promise: signalled, resolve } = Promise.withResolvers<void>();
  // A wrapper such as npx may pass SIGTERM on a second time; a second Ctrl-C ends the process at once.
  process.on('SIGTERM', resolve).once('SIGINT', resolve);
  const server = await serveSandbox(options);
  await signalled;
  await server.close();
}
