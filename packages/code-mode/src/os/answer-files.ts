import type { PythonValue } from '../sandbox/python-value.ts';
import type { OsRequest } from '../sandbox/sandbox.ts';
import { childOf, type FileInfo, type Files, parentOf } from './file-system.ts';
import { codeOf, errno, OsError } from './os-error.ts';

const MAX_PATH_CHARS = 4096;
const MODES = { file: 0o100644, directory: 0o40755, link: 0o120777, other: 0o10644 };

export const fileTooLarge = (maxBytes: number): Error => errno('EFBIG', `maxFileBytes is ${maxBytes}.`);

export interface FileScope {
  files: Files;
  /** Where relative paths start. */
  directory: string;
  maxBytes: number;
}

/** Answers one of Monty's requests about a path. */
export async function answerFiles(
  request: Extract<OsRequest, { path: string }>,
  { files, directory, maxBytes }: FileScope,
): Promise<PythonValue> {
  const absolute = (text: string): string => {
    if (text === '') throw errno('ENOENT');
    if (text.includes('\0')) throw new OsError('ValueError', 'embedded null byte');
    if (text.length > MAX_PATH_CHARS) throw errno('ENAMETOOLONG');
    return text.startsWith('/') ? text : text === '.' ? directory : childOf(directory, text);
  };
  const typeAt = (stat: () => Promise<FileInfo | undefined>): Promise<string | undefined> =>
    stat().then(
      (info) => info?.type,
      (error) => (codeOf(error) || error instanceof OsError ? undefined : Promise.reject(error)),
    );
  const follow = async (text: string): Promise<FileInfo | undefined> => {
    const info = await files.stat(absolute(text));
    return info?.type === 'link' ? files.stat(await files.resolve(absolute(text))) : info;
  };
  const target = () => typeAt(() => follow(request.path));
  const read = async (): Promise<Uint8Array> => {
    const data = await files.read(absolute(request.path));
    if (data.length > maxBytes) throw fileTooLarge(maxBytes);
    return data;
  };
  const makeDirectory = async (path: string, parents: boolean, existOk: boolean): Promise<void> => {
    if (existOk && (await typeAt(() => follow(path))) === 'directory') return;
    if (parents && path !== '/' && !(await typeAt(() => follow(parentOf(path))))) {
      await makeDirectory(parentOf(path), true, true).catch(
        (e) => codeOf(e) === 'EEXIST' || Promise.reject(e),
      );
    }
    await files.makeDirectory(path);
  };

  switch (request.operation) {
    case 'exists':
      return (await target()) !== undefined;
    case 'isFile':
      return (await target()) === 'file';
    case 'isDirectory':
      return (await target()) === 'directory';
    case 'isSymlink':
      return (await typeAt(async () => files.stat(absolute(request.path)))) === 'link';
    case 'stat':
      return statResult(await follow(request.path));
    case 'readBytes':
      return read();
    case 'readText':
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await read());
    case 'list': {
      const listing = await files.list(absolute(request.path));
      return [...listing.keys()].sort().map((name) => ({ kind: 'path', path: childOf(request.path, name) }));
    }
    case 'scan': {
      const entries: PythonValue[] = [];
      const listing = await files.list(absolute(request.path));
      for (const name of [...listing.keys()].sort()) {
        const path = childOf(absolute(request.path), name);
        const type = listing.get(name) ?? (await typeAt(() => files.stat(path)));
        const isLink = type === 'link';
        entries.push([name, (isLink ? await typeAt(() => follow(path)) : type) === 'directory', isLink]);
      }
      return entries;
    }
    case 'absolute':
      return { kind: 'path', path: absolute(request.path) };
    case 'resolve':
      return { kind: 'path', path: await files.resolve(absolute(request.path)) };
    case 'open':
      if (!request.mode.includes('r'))
        await files.write(absolute(request.path), new Uint8Array(), request.mode.includes('a'));
      return { kind: 'file', path: request.path, mode: request.mode };
    case 'makeDirectory':
      await makeDirectory(absolute(request.path), request.parents, request.existOk);
      return null;
    case 'unlink':
      await files.removeFile(absolute(request.path));
      return null;
    case 'removeDirectory':
      await files.removeDirectory(absolute(request.path));
      return null;
    case 'rename':
      await files.rename(absolute(request.path), absolute(request.target));
      return null;
    default: {
      const data = typeof request.data === 'string' ? new TextEncoder().encode(request.data) : request.data;
      if (data.length > maxBytes) throw fileTooLarge(maxBytes);
      await files.write(absolute(request.path), data, request.operation.startsWith('append'));
      return request.data.length;
    }
  }
}

function statResult(info: FileInfo | undefined): PythonValue {
  if (!info) throw errno('ENOENT');
  const { type, size, modifiedMs, onDisk } = info;
  const mode = onDisk ? (MODES[type] & ~0o7777) | onDisk.permissions : MODES[type];
  const times = [onDisk?.accessedMs ?? modifiedMs, modifiedMs, onDisk?.changedMs ?? modifiedMs];
  return {
    kind: 'named-tuple',
    typeName: 'os.stat_result',
    fields: 'mode ino dev nlink uid gid size atime mtime ctime'.split(' ').map((name) => `st_${name}`),
    items: [mode, 0, 0, onDisk?.links ?? 1, 0, 0, size, ...times.map((ms) => ms / 1000)],
  };
}
