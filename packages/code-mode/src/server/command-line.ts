import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { errorMessage } from '../util/error-message.ts';
import { DEFAULTS, OPTION_RULES, type SandboxServerOptions } from './options.ts';

const TOKEN_VARIABLE = 'MONTY_SANDBOX_TOKEN';

type Flag = Exclude<keyof SandboxServerOptions, 'token' | 'log'>;

const FLAGS: Record<Flag, [placeholder: string, meaning: string]> = {
  host: ['ADDRESS', 'Address to bind'],
  port: ['N', 'Port, or 0 for a free one; also read from PORT'],
  workerPath: ['PATH', 'A monty executable, in place of the installed one'],
  maxWorkers: ['N', 'Worker processes'],
  maxQueued: ['N', 'New scripts that may wait for a worker'],
  maxConnections: ['N', 'Open WebSockets'],
  maxMemoryBytes: ['N', 'Memory for one script'],
  maxCpuMs: ['N', 'Time that a script may keep a worker busy'],
  maxMessageBytes: ['N', "One message, and so one conversation's variables"],
  heartbeatMs: ['N', 'Time between pings; a client gets twice this to answer'],
  drainMs: ['N', 'Time for scripts to finish after SIGTERM'],
};
const OPTIONS = Object.keys(FLAGS) as Flag[];

const flagOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const helpLine = (flag: string, meaning: string): string => `  --${flag.padEnd(22)}${meaning}`;

function describeFlag(option: Flag): string {
  const [placeholder, meaning] = FLAGS[option];
  const fallback = option === 'workerPath' ? '' : ` (default: ${DEFAULTS[option]})`;
  return helpLine(`${flagOf(option)} ${placeholder}`, meaning + fallback);
}

export const HELP = `Usage: ${TOKEN_VARIABLE}=<secret> monty-code-mode serve [options]

Runs Python for apps that use remoteSandbox({ url, token }). It logs lines of JSON,
answers GET /health, and drains on SIGTERM. It has no TLS: put a proxy in front.

Options:
${helpLine('token-file PATH', `Read the token from a file, in place of ${TOKEN_VARIABLE}`)}
${OPTIONS.map(describeFlag).join('\n')}
${helpLine('help', 'Show this text')}`;

/** Returns nothing when help is asked for. Throws a `TypeError` that names what is wrong. */
export function readCommandLine(args: string[], env: NodeJS.ProcessEnv): SandboxServerOptions | undefined {
  if (args.some((arg) => arg === '--help' || arg === '-h') || args[0] === 'help') return undefined;
  if (args[0] !== 'serve') throw new TypeError('The one command is "serve".');
  if (args.some((arg) => /^--token(=|$)/.test(arg))) {
    throw new TypeError(`Other users can read a command line. Set ${TOKEN_VARIABLE}, or pass --token-file.`);
  }
  const flags = ['token-file', ...OPTIONS.map(flagOf)].map((flag) => [flag, { type: 'string' }] as const);
  const { values } = parseArgs({ args: args.slice(1), options: Object.fromEntries(flags) });
  const options = OPTIONS.map((option) => {
    const text = values[flagOf(option)];
    if (text !== undefined) return [option, readValue(option, `--${flagOf(option)}`, text)];
    return [option, option === 'port' && env.PORT ? readValue(option, 'PORT', env.PORT) : undefined];
  });
  return { ...Object.fromEntries(options), token: readToken(values['token-file'], env) };
}

function readValue(option: Flag, origin: string, text: string): string | number {
  const value = FLAGS[option][0] === 'N' && text.trim() !== '' ? Number(text) : text;
  const { test, expected } = OPTION_RULES[option];
  if (!test(value)) throw new TypeError(`${origin} must be ${expected}, but is "${text}".`);
  return value;
}

function readToken(file: string | undefined, env: NodeJS.ProcessEnv): string {
  let token = env[TOKEN_VARIABLE] ?? '';
  try {
    if (file !== undefined) token = readFileSync(file, 'utf8');
  } catch (cause) {
    throw new TypeError(`--token-file cannot be read: ${errorMessage(cause)}`, { cause });
  }
  if (OPTION_RULES.token.test(token)) return token;
  const origin = file === undefined ? `Set ${TOKEN_VARIABLE} to` : `The file "${file}" must hold`;
  throw new TypeError(
    `The server does not start without a token. ${origin} ${OPTION_RULES.token.expected}, such as the output of "openssl rand -hex 32".`,
  );
}
