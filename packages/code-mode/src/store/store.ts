/** Bytes under keys, which expire. Any method may reject when the store is down. */
export interface Store {
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, value: Uint8Array): Promise<void>;
  /** Sets the key only if it is free. Of many callers at once, exactly one gets `true`. */
  add(key: string, value: Uint8Array): Promise<boolean>;
  /** Says that only a fork or a replay could still want these keys, so they may be evicted first. */
  supersede(keys: string[]): void;
}

export const DEFAULT_TTL_MS = 24 * 3600 * 1000;
