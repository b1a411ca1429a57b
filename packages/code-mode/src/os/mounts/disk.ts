import { constants, realpathSync, statSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { tooLarge } from '../answer-files.ts';
import type { FileSystem } from '../file-system.ts';
import { codeOf, errno } from '../os-error.ts';

/** One mount's files, with `/` as its top. No path that it is given passes through a link. */
export interface Volume extends FileSystem {
  /** A target that starts with `/` is from the top of the mount. */
  readLink(path: string): Promise<string>;
}

export const leavesMount = (): Error => errno('EACCES', 'A link there leads out of the mount.');

const { O_APPEND, O_CREAT, O_NOFOLLOW = 0, O_NONBLOCK = 0, O_RDONLY, O_TRUNC, O_WRONLY } = constants;
/** On Windows these would name another directory, a drive, a stream or a device. */
const WINDOWS_TRICKS = /[\\:]|[. ](\/|$)|\/(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

/** Undefined if there is no such directory. */
export function openDisk(directory: string, maxBytes: number): Volume | undefined {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const root = realpathSync.native(directory);
  const within = (top: string, hostPath: string): string | undefined => {
    const rest = relative(top, hostPath);
    return isAbsolute(rest) || rest.split(sep)[0] === '..' ? undefined : `/${rest.replaceAll(sep, '/')}`;
  };
  /** The caller has resolved all links, but an overlay may hold a path from before the disk changed. */
  const locate = async (path: string): Promise<string> => {
    if (sep === '\\' && WINDOWS_TRICKS.test(path)) throw errno('EINVAL');
    const hostPath = join(root, path);
    if (parentIsBelowTop(path) && !within(root, await fs.realpath(dirname(hostPath)))) throw leavesMount();
    return hostPath;
  };
  const withFile = async <T>(
    path: string,
    flags: number,
    use: (file: fs.FileHandle, size: number) => Promise<T>,
  ) => {
    // Without O_NONBLOCK, opening a pipe would wait for its other end.
    const file = await fs.open(await locate(path), flags | O_NOFOLLOW | O_NONBLOCK);
    try {
      const stats = await file.stat();
      if (!stats.isFile()) throw errno('EINVAL');
      return await use(file, stats.size);
    } finally {
      await file.close();
    }
  };
  return {
    async stat(path) {
      try {
        const stats = await fs.lstat(await locate(path));
        const type = stats.isFile()
          ? 'file'
          : stats.isDirectory()
            ? 'directory'
            : stats.isSymbolicLink()
              ? 'link'
              : 'other';
        return { type, size: stats.size, modifiedMs: stats.mtimeMs };
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },
    async readLink(path) {
      const target = await fs.readlink(await locate(path));
      if (!isAbsolute(target)) return target.replaceAll(sep, '/');
      const inside = within(root, target) ?? within(resolve(directory), target);
      if (inside === undefined) throw leavesMount();
      return inside;
    },
    read: (path) =>
      withFile(path, O_RDONLY, async (file, size) => {
        if (size > maxBytes) throw tooLarge(maxBytes);
        // A file can grow, or misstate its size. One byte past the limit tells the caller so.
        const stream = file.createReadStream({ end: maxBytes, autoClose: false });
        return Buffer.concat(await stream.toArray());
      }),
    write: (path, data, append) =>
      withFile(path, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC), (file) => file.writeFile(data)),
    async list(path) {
      const hostPath = await fs.realpath(await locate(path));
      if (!within(root, hostPath)) throw leavesMount();
      return fs.readdir(hostPath);
    },
    makeDirectory: async (path) => fs.mkdir(await locate(path)),
    removeFile: async (path) => fs.unlink(await locate(path)),
    removeDirectory: async (path) => fs.rmdir(await locate(path)),
    rename: async (path, target) => fs.rename(await locate(path), await locate(target)),
  };
}

const parentIsBelowTop = (path: string): boolean => path.lastIndexOf('/') > 0;
