import { RecordError } from './record-error.ts';
import { decodeRecord, encodeRecord } from './record-format.ts';
import type { Store } from './store.ts';

export interface StoredRecord<DATA> {
  data: DATA;
  /** A saved interpreter; empty when the record has none. */
  payload: Uint8Array;
}

const NO_PAYLOAD = new Uint8Array();

/** One scope's view of a store: versioned, checksummed JSON records. Every failure is a `RecordError`. */
export class Records {
  readonly scope: string | null;
  readonly #store: Store;
  readonly #runtime: string;

  constructor(store: Store, scope: string | undefined, runtime: string) {
    this.#store = store;
    this.scope = scope ?? null;
    this.#runtime = runtime;
  }

  async find<DATA>(key: string): Promise<StoredRecord<DATA> | undefined> {
    const bytes = await this.#store.get(key).catch(storeFailed);
    if (bytes === undefined) return undefined;
    const record = await decodeRecord(bytes);
    if (typeof record === 'string') throw new RecordError(record);
    const { header, payload } = record;
    if (header.key !== key) throw new RecordError('damaged');
    if (header.scope !== this.scope) throw new RecordError('other-scope');
    if (header.runtime !== null && header.runtime !== this.#runtime) throw new RecordError('other-runtime');
    return { data: header.data as DATA, payload };
  }

  async get<DATA>(key: string): Promise<StoredRecord<DATA>> {
    const record = await this.find<DATA>(key);
    if (!record) throw new RecordError('missing');
    return record;
  }

  async set(key: string, data: unknown, payload: Uint8Array = NO_PAYLOAD): Promise<void> {
    await this.#store.set(key, await this.#encode(key, data, payload)).catch(storeFailed);
  }

  /** Resolves to `false` if the key is taken. */
  async add(key: string, data: unknown): Promise<boolean> {
    return this.#store.add(key, await this.#encode(key, data, NO_PAYLOAD)).catch(storeFailed);
  }

  supersede(keys: string[]): void {
    this.#store.supersede(keys);
  }

  #encode(key: string, data: unknown, payload: Uint8Array): Promise<Uint8Array> {
    const runtime = payload.length > 0 ? this.#runtime : null;
    return encodeRecord({ key, scope: this.scope, runtime, data }, payload);
  }
}

function storeFailed(cause: unknown): never {
  throw new RecordError('store', cause ?? 'no reason given');
}
