import { redisStore } from 'monty-code-mode';

/** A store whose entries a test can read, damage and load from a fixture, and which it can take down. */
export function openStore(entries = new Map<string, string>()) {
  const control = { entries, fails: (_command: string, _key: string) => false };
  const store = redisStore({
    prefix: '',
    async command([command, key, value, ...flags]) {
      if (control.fails(command, key)) throw new Error('connection refused');
      if (command === 'GET') return entries.get(key) ?? null;
      if (flags.includes('NX') && entries.has(key)) return null;
      entries.set(key, value);
      return 'OK';
    },
  });
  return Object.assign(control, { store });
}

/** Flips one bit of a stored value, a given share of the way through it. */
export function damage(entries: Map<string, string>, key: string, share = 0.99) {
  const bytes = Buffer.from(entries.get(key).slice('b64:'.length), 'base64');
  bytes[Math.floor(bytes.length * share)] ^= 1;
  entries.set(key, `b64:${bytes.toString('base64')}`);
}
