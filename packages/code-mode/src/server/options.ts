import { availableParallelism } from 'node:os';
import { MAX_BODY_BYTES } from '../sandbox/monty/frames.ts';
import { MAX_HEARTBEAT_MS } from '../sandbox/remote/protocol.ts';
import { isSandboxToken } from '../sandbox/remote/token-rule.ts';
import {
  checkOptions,
  isCount,
  isFunction,
  isNonEmptyString,
  isPositiveInteger,
  type OptionRule,
  rule,
} from '../util/check-options.ts';

/** One line of the log. It never holds a token, code or data. */
export interface SandboxLogEntry {
  time: string;
  level: 'info' | 'warn' | 'error';
  event: string;
  [detail: string]: unknown;
}

export interface SandboxServerOptions {
  /** The secret that clients must present. */
  token: string;
  /** Default: `127.0.0.1`. */
  host?: string;
  /** 0 takes a free port. Default: 8477. */
  port?: number;
  /** A `monty` executable. Default: as for `localSandbox`. */
  workerPath?: string;
  /** Default: the number of cores, but at least 4. */
  maxWorkers?: number;
  /** New scripts that may wait for a worker. Default: 1,024. */
  maxQueued?: number;
  /** Default: 2,048. */
  maxConnections?: number;
  /** Memory for one script, whatever its client asks. Default: 512 MiB. */
  maxMemoryBytes?: number;
  /** Time that a script may keep a worker busy, whatever its client asks. Default: 60,000. */
  maxCpuMs?: number;
  /** One message in either direction, and so one conversation's variables. Default: 64 MiB. */
  maxMessageBytes?: number;
  /** Clients are pinged this often, and get twice this to answer or to hand back a worker. Default: 10,000. */
  heartbeatMs?: number;
  /** How long `close` lets running scripts finish. Default: 25,000. */
  drainMs?: number;
  /** Default: a line of JSON on standard output. */
  log?: (entry: SandboxLogEntry) => void;
}

export type ServerSettings = Required<Omit<SandboxServerOptions, 'workerPath'>> &
  Pick<SandboxServerOptions, 'workerPath'>;

const MIB = 2 ** 20;
const MAX_TIMER_MS = 2 ** 31 - 1;

export const DEFAULTS = {
  host: '127.0.0.1',
  port: 8477,
  maxWorkers: Math.max(4, availableParallelism()),
  maxQueued: 1024,
  maxConnections: 2048,
  maxMemoryBytes: 512 * MIB,
  maxCpuMs: 60_000,
  maxMessageBytes: 64 * MIB,
  heartbeatMs: 10_000,
  drainMs: 25_000,
  log: (entry: SandboxLogEntry): void => console.log(JSON.stringify(entry)),
};

const between = (min: number, max: number): OptionRule =>
  rule(
    `a whole number from ${min} to ${max}`,
    (value) => isCount.test(value) && Number(value) >= min && Number(value) <= max,
  );

export const OPTION_RULES: Record<keyof SandboxServerOptions, OptionRule> = {
  token: isSandboxToken,
  host: isNonEmptyString,
  port: between(0, 65_535),
  workerPath: isNonEmptyString,
  maxWorkers: isPositiveInteger,
  maxQueued: isCount,
  maxConnections: isPositiveInteger,
  maxMemoryBytes: between(MIB, 2 ** 40),
  maxCpuMs: between(1, MAX_TIMER_MS),
  maxMessageBytes: between(64 * 1024, MAX_BODY_BYTES),
  heartbeatMs: between(10, MAX_HEARTBEAT_MS),
  drainMs: between(0, MAX_TIMER_MS),
  log: isFunction,
};

export function resolveServerSettings(options: SandboxServerOptions): ServerSettings {
  checkOptions('serveSandbox', options, OPTION_RULES);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...DEFAULTS, ...Object.fromEntries(given), token: options.token };
}
