import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const HOSTNAME = 'sandbox';

/** Lets code reach its own servers as `localhost`. The host's file would tell it of the private network. */
export async function hostsFile(root: string): Promise<string> {
  const path = join(root, '.hosts');
  if (!existsSync(path)) {
    // Renamed into place, since another call may bind it at any moment.
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, `127.0.0.1 localhost ${HOSTNAME}\n::1 localhost\n`);
    await rename(draft, path);
  }
  return path;
}
