import { constants } from 'node:fs';
import { lstat, open, readdir, readlink, realpath } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { IMAGE_EXTENSIONS } from './images.ts';
import type { ImageFile } from './types.ts';

/** Bounds the cost of a folder into which code has unpacked a large tree. */
const MAX_FOLDERS = 1000;

async function listImages(root: string): Promise<Map<string, { size: number; stamp: string }>> {
  const images = new Map<string, { size: number; stamp: string }>();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory() && folders.length < MAX_FOLDERS) folders.push(path);
      if (!entry.isFile() || !IMAGE_EXTENSIONS.includes(extname(path).slice(1).toLowerCase())) continue;
      const stats = await lstat(join(root, path)).catch(() => undefined);
      if (stats) images.set(path, { size: stats.size, stamp: `${stats.ino} ${stats.size} ${stats.ctimeMs}` });
    }
  }
  return images;
}

/** The host reads with its own rights, so a link that code left must not lead it out of the folder. */
async function readWithoutLinks(path: string, size: number): Promise<Uint8Array> {
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const opened = await readlink(`/proc/self/fd/${file.fd}`).catch(() => realpath(path));
    if (opened !== path) throw new Error(`${path} leads elsewhere.`);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export async function watchHostImages(folder: string): Promise<() => Promise<ImageFile[]>> {
  const before = await listImages(folder);
  return async () =>
    [...(await listImages(folder))]
      .filter(([path, { stamp }]) => before.get(path)?.stamp !== stamp)
      .map(([path, { size }]) => ({
        path,
        size,
        read: () => readWithoutLinks(join(folder, path), size).catch(() => null),
      }));
}
