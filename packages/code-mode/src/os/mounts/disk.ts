import { constants, type Dirent, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileTooLarge } from '../answer-files.ts';
import type { FileInfo, FileSystem } from '../file-system.ts';
import { codeOf, errno } from '../os-error.ts';

/** One mount's files, with `/` as its top. No path that it is given passes through a link. */
export interface Volume extends FileSystem {
  /** A target that starts with `/` is from the top of the mount. */
  readLink(path: string): Promise<string>;
  /** `stat` for a path that may have links in it. Undefined unless it is sure that the path has none. */
  statIfDirect(path: string): Promise<FileInfo | undefined>;
}

export const leavesMount = (): Error => errno('EACCES', 'A link there leads out of the mount.');

const { O_APPEND, O_CREAT, O_NOFOLLOW = 0, O_NONBLOCK = 0, O_RDONLY, O_TRUNC, O_WRONLY } = constants;
/** On Windows these would name another directory, a drive, a stream or a device. */
const WINDOWS_TRICKS = /[\\:]|[. ](\/|$)|\/(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

/** A host path as a path from the top of a mount, or undefined if it lies elsewhere. */
export function within(top: string, hostPath: string): string | undefined {
  const rest = relative(top, hostPath);
  return isAbsolute(rest) || rest.split(sep)[0] === '..' ? undefined : `/${rest.replaceAll(sep, '/')}`;
}

function typeOf(entry: Stats | Dirent): FileInfo['type'] {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

const infoOf = (stats: Stats): FileInfo => ({
  type: typeOf(stats),
  size: stats.size,
  modifiedMs: stats.mtimeMs,
  onDisk: {
    permissions: stats.mode & 0o7777,
    links: stats.nlink,
    accessedMs: stats.atimeMs,
    changedMs: stats.ctimeMs,
  },
});

/** `directory` is the absolute path that the app named, and `root` is where that leads. */
export function openDisk(directory: string, root: string, maxBytes: number): Volume {
  const hostPathOf = (path: string): string => {
    if (sep === '\\' && WINDOWS_TRICKS.test(path)) throw errno('EINVAL');
    return join(root, path);
  };
  /** The caller has resolved all links, but an overlay may hold a path from before the disk changed. */
  const locate = async (path: string): Promise<string> => {
    const hostPath = hostPathOf(path);
    // Every walk starts at the top, where a link may have taken the directory's place.
    if (path === '/' && (await fs.realpath(root)) !== root) throw leavesMount();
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
        return infoOf(await fs.lstat(await locate(path)));
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },
    async statIfDirect(path) {
      const hostPath = hostPathOf(path);
      // On Windows, to resolve a link to a share is to contact its server.
      if (sep !== '/' || hostPath !== (await fs.realpath(hostPath).catch(() => undefined))) return undefined;
      return fs.lstat(hostPath).then(infoOf, () => undefined);
    },
    async readLink(path) {
      const target = await fs.readlink(await locate(path));
      if (!isAbsolute(target)) return target.replaceAll(sep, '/');
      const inside = within(root, target) ?? within(directory, target);
      if (inside === undefined) throw leavesMount();
      return inside;
    },
    read: (path) =>
      withFile(path, O_RDONLY, async (file, size) => {
        if (size > maxBytes) throw fileTooLarge(maxBytes);
        // A file can grow, or misstate its size. One byte past the limit tells the caller so.
        const stream = file.createReadStream({ end: maxBytes, autoClose: false });
        return Buffer.concat(await stream.toArray());
      }),
    write: (path, data, append) =>
      withFile(path, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC), (file) => file.writeFile(data)),
    async list(path) {
      const hostPath = await fs.realpath(hostPathOf(path));
      if (!within(root, hostPath)) throw leavesMount();
      const entries = await fs.readdir(hostPath, { withFileTypes: true });
      // Windows lists more kinds of file as links than `lstat` does, so those are left to it.
      return new Map(
        entries.map((entry) => [entry.name, entry.isSymbolicLink() ? undefined : typeOf(entry)]),
      );
    },
    makeDirectory: async (path) => fs.mkdir(await locate(path)),
    removeFile: async (path) => fs.unlink(await locate(path)),
    removeDirectory: async (path) => fs.rmdir(await locate(path)),
    rename: async (path, target) => fs.rename(await locate(path), await locate(target)),
  };
}

const parentIsBelowTop = (path: string): boolean => path.lastIndexOf('/') > 0;
