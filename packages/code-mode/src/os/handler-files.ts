import { isRecord } from '../util/is-record.ts';
import { type Files, normalizePath } from './file-system.ts';
import type { OsOperation, OsOptions } from './options.ts';
import { errno } from './os-error.ts';

/** The files outside every mount: those that `os.handler` answers for, or none. */
export function handlerFiles(handler: OsOptions['handler'], denial: string): Files {
  const ask = async (operation: Extract<OsOperation, { path: string }>): Promise<unknown> => {
    const answer = await handler?.({ ...operation, path: normalizePath(operation.path) });
    if (operation.operation === 'stat') return answer;
    if (answer === undefined || answer === false) throw errno('EACCES', denial);
    if (answer === null) throw errno('ENOENT');
    return answer;
  };
  const tell = async (operation: Extract<OsOperation, { path: string }>): Promise<void> =>
    void (await ask(operation));
  const malformed = (operation: string): Error =>
    new Error(`The app's os.handler gave a malformed answer to "${operation}".`);
  return {
    async stat(path) {
      const info = await ask({ operation: 'stat', path });
      if (!info) return undefined;
      if (!isRecord(info) || (info.type !== 'file' && info.type !== 'directory')) throw malformed('stat');
      return { type: info.type, size: Number(info.size ?? 0), modifiedMs: Number(info.modified ?? 0) };
    },
    async read(path) {
      const data = await ask({ operation: 'readFile', path });
      if (typeof data === 'string') return new TextEncoder().encode(data);
      if (data instanceof Uint8Array) return data;
      throw malformed('readFile');
    },
    async list(path) {
      const names = await ask({ operation: 'list', path });
      if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return names;
      throw malformed('list');
    },
    write: (path, data, append) => tell({ operation: 'writeFile', path, data, append }),
    makeDirectory: (path) => tell({ operation: 'makeDirectory', path }),
    removeFile: (path) => tell({ operation: 'removeFile', path }),
    removeDirectory: (path) => tell({ operation: 'removeDirectory', path }),
    rename: (path, target) => tell({ operation: 'rename', path, target: normalizePath(target) }),
    resolve: async (path) => normalizePath(path),
    save: () => undefined,
  };
}
