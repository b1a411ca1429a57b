import type { JSONValue } from 'ai';
import type { Access } from '../python/state.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import type { Answer, OsRequest } from '../sandbox/sandbox.ts';
import { errorMessage } from '../util/error-message.ts';
import { isRecord } from '../util/is-record.ts';
import { readClock } from './clock.ts';
import { OFF } from './off.ts';
import type { OsOptions } from './options.ts';
import { OsError } from './os-error.ts';

/** What scripts may reach outside the sandbox, other than tools. */
export interface OsAccess {
  access: Access;
  /** For the tool description: exactly what is on. */
  manual: string;
  /** Throws if the clock is off. */
  now(): Date;
  /** `saved` is what `save` returned for this REPL's previous snippet. */
  open(saved: JSONValue | undefined): OsSession;
}

export interface OsSession {
  handle(request: OsRequest): Promise<Answer>;
  save(): JSONValue | undefined;
}

export function createOsAccess({ env, clock, handler }: OsOptions = {}): OsAccess {
  const now = (): Date => {
    const time = clock === true ? Date.now() : clock ? clock() : handler?.({ operation: 'now' });
    if (time === undefined && !clock) throw new OsError('PermissionError', OFF.clock);
    const date = new Date(time instanceof Date || typeof time === 'number' ? time : Number.NaN);
    if (Number.isNaN(date.getTime())) throw new Error("The app's clock gave no valid Date.");
    return date;
  };
  const variables = async (): Promise<[string, string][]> => {
    const record = env ?? (await handler?.({ operation: 'environ' }));
    if (!isRecord(record)) throw new OsError('PermissionError', OFF.env);
    return Object.entries(record).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  };
  const answer = async (request: OsRequest): Promise<PythonValue> => {
    switch (request.operation) {
      case 'now':
      case 'today':
        return readClock(now(), request);
      case 'environ':
        return { kind: 'dict', entries: await variables() };
      case 'getenv':
        return new Map(await variables()).get(request.name) ?? request.fallback;
      default:
        throw new OsError('PermissionError', OFF.files);
    }
  };
  return {
    access: { env: !!(env ?? handler), clock: !!(clock ?? handler), files: !!handler },
    manual: clock ? 'The clock is on, and local time is UTC.' : 'There is no file system, environment or clock.',
    now,
    open: () => ({
      handle: (request) =>
        answer(request).then(
          (value): Answer => ({ type: 'value', value }),
          (error): Answer => ({
            type: 'raise',
            exception: error instanceof OsError ? error.exception : 'OSError',
            message: errorMessage(error),
          }),
        ),
      save: () => undefined,
    }),
  };
}
