import { checkOptions, isPositiveInteger } from '../util/check-options.ts';
import { type CodeModeStore, seal } from '../util/opaque.ts';
import { DEFAULT_TTL_MS, type Store } from './store.ts';

export interface MemoryStoreOptions {
  /** Default: 256 MiB. */
  maxBytes?: number;
  /** How long a snapshot lasts after it was written. Default: 24 hours. */
  ttlMs?: number;
}

/** Keeps state in this process: enough for one long-running server, and lost when it stops. */
export function memoryStore(options: MemoryStoreOptions = {}): CodeModeStore {
  checkOptions('memoryStore', options, { maxBytes: isPositiveInteger, ttlMs: isPositiveInteger });
  return seal('store', new MemoryStore(options.maxBytes ?? 256 * 2 ** 20, options.ttlMs ?? DEFAULT_TTL_MS));
}

/** Roughly what the runtime spends on an entry beside its bytes. */
const ENTRY_OVERHEAD_BYTES = 300;

class MemoryStore implements Store {
  readonly #maxBytes: number;
  readonly #ttlMs: number;
  /** Oldest write first. A read does not renew an entry, so a paused script never outlives its claims. */
  readonly #entries = new Map<string, { value: Uint8Array; expiresAt: number }>();
  readonly #superseded = new Set<string>();
  #bytes = 0;

  constructor(maxBytes: number, ttlMs: number) {
    this.#maxBytes = maxBytes;
    this.#ttlMs = ttlMs;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    return this.#read(key);
  }

  async set(key: string, value: Uint8Array): Promise<void> {
    this.#write(key, value);
  }

  async add(key: string, value: Uint8Array): Promise<boolean> {
    if (this.#read(key)) return false;
    this.#write(key, value);
    return true;
  }

  supersede(keys: string[]): void {
    for (const key of keys) if (this.#entries.has(key)) this.#superseded.add(key);
  }

  #read(key: string): Uint8Array | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.value : undefined;
  }

  #write(key: string, value: Uint8Array): void {
    const size = value.length + ENTRY_OVERHEAD_BYTES;
    if (size > this.#maxBytes) {
      throw new RangeError(`${size} bytes is too large for a memory store with maxBytes ${this.#maxBytes}`);
    }
    this.#remove(key);
    const now = Date.now();
    for (const [oldest, { expiresAt }] of this.#entries) {
      if (expiresAt > now) break;
      this.#remove(oldest);
    }
    for (const victims of [this.#superseded.keys(), this.#entries.keys()]) {
      for (const victim of victims) {
        if (this.#bytes + size <= this.#maxBytes) break;
        this.#remove(victim);
      }
    }
    this.#entries.set(key, { value, expiresAt: now + this.#ttlMs });
    this.#bytes += size;
  }

  #remove(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#bytes -= entry.value.length + ENTRY_OVERHEAD_BYTES;
    this.#entries.delete(key);
    this.#superseded.delete(key);
  }
}
