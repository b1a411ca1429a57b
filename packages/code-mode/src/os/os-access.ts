import type { JSONValue } from 'ai';
import type { Access } from '../python/state.ts';
import type { Answer, OsRequest } from '../sandbox/sandbox.ts';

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

export function createOsAccess(): OsAccess {
  return {
    access: { env: false, clock: false, files: false },
    manual: 'There is no network, file system, environment or clock.',
    now() {
      throw new Error('The clock is off in this sandbox.');
    },
    open: () => ({
      handle: async () => ({
        type: 'raise',
        exception: 'PermissionError',
        message: 'Files, environment variables and the clock are off in this sandbox.',
      }),
      save: () => undefined,
    }),
  };
}
