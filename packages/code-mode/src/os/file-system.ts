import type { JSONValue } from 'ai';

export interface FileInfo {
  type: 'file' | 'directory' | 'link' | 'other';
  size: number;
  modifiedMs: number;
  /** What only a file on a disk has. */
  onDisk?: { permissions: number; links: number; accessedMs: number; changedMs: number };
}

/** A directory's names, each with its type if the listing tells it. That saves a `stat` for each name. */
export type DirectoryListing = Map<string, FileInfo['type'] | undefined>;

export const untypedListing = (names: string[]): DirectoryListing =>
  new Map(names.map((name) => [name, undefined]));

/** Files by absolute path. A failure is an error with a POSIX `code`. */
export interface FileSystem {
  /** Does not follow a link at the end of the path. */
  stat(path: string): Promise<FileInfo | undefined>;
  read(path: string): Promise<Uint8Array>;
  write(path: string, data: Uint8Array, append: boolean): Promise<void>;
  list(path: string): Promise<DirectoryListing>;
  makeDirectory(path: string): Promise<void>;
  removeFile(path: string): Promise<void>;
  removeDirectory(path: string): Promise<void>;
  rename(path: string, target: string): Promise<void>;
}

/** All the files that one script sees. Its paths may hold `..` and links. */
export interface Files extends FileSystem {
  /** Resolves the `..` steps and the links in a path. */
  resolve(path: string): Promise<string>;
  save(): JSONValue | undefined;
}

export function normalizePath(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}

export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/')) || '/';

export const childOf = (path: string, name: string): string => `${path === '/' ? '' : path}/${name}`;

export const isWithin = (path: string, directory: string): boolean =>
  path === directory || path.startsWith(childOf(directory, ''));
