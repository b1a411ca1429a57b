import type { Store } from '../../store/store.ts';
import { sleep } from '../../util/abort.ts';
import {
  decodeSaved,
  encodeSaved,
  isSavedIndex,
  isSavedWatch,
  type SavedIndex,
  type SavedWatch,
  UnreadableRecord,
  WATCH_VERSION,
} from './saved-watch.ts';

type Entries = SavedIndex['watches'];

/** A watch as it was read. A write through it succeeds only if nobody else has written since. */
export interface HeldWatch {
  watch: SavedWatch;
  bytes: Uint8Array;
}

const MAX_ATTEMPTS = 30;

const watchKey = (id: string): string => `watch:${id}`;

/**
 * The watches in a store: a record for each, and an index of them. A record is written before its entry and
 * removed before it too, so an entry without a record is always safe to drop.
 */
export class WatchRegistry {
  readonly #store: Store;
  readonly #indexKey: string;
  readonly #warn: (message: string) => void;
  /** This instance's edits of the index take turns, so that they compete only with other instances'. */
  #editing: Promise<unknown> = Promise.resolve();

  constructor(store: Store, onlyScope: string | undefined, warn: (message: string) => void) {
    this.#store = store;
    this.#indexKey = onlyScope === undefined ? 'watches' : `watches:${JSON.stringify(onlyScope)}`;
    this.#warn = warn;
  }

  async list(isWanted: (entry: Entries[number]) => boolean = () => true): Promise<HeldWatch[]> {
    const { index } = await this.#readIndex();
    const found = index.watches.filter(isWanted).map(async ({ id }) => {
      const bytes = await this.#store.get(watchKey(id));
      if (bytes === undefined) return this.#unlist(id).then(() => []);
      try {
        return [{ watch: decodeSaved<SavedWatch>(watchKey(id), bytes, isSavedWatch), bytes }];
      } catch (error) {
        if (!(error instanceof UnreadableRecord)) throw error;
        this.#warn(`A watch is skipped. ${error.message}`);
        return [];
      }
    });
    return (await Promise.all(found)).flat();
  }

  /** `admit` throws if there is no room beside the entries that it is given. */
  async add(watch: SavedWatch, admit: (entries: Entries) => void): Promise<void> {
    const { id, scope, server } = watch;
    const bytes = encodeSaved(watch);
    await this.#store.swap(watchKey(id), undefined, bytes);
    try {
      await this.#editIndex((entries) => {
        // A client may resend a write whose reply was lost.
        if (entries.some((entry) => entry.id === id)) return entries;
        admit(entries);
        return [...entries, { id, scope, server }];
      });
    } catch (error) {
      await this.#store.swap(watchKey(id), bytes, undefined).catch(() => {});
      throw error;
    }
  }

  /** Resolves to `undefined` if another instance was first, or the watch was cancelled. */
  async update(held: HeldWatch, changes: Partial<SavedWatch>): Promise<HeldWatch | undefined> {
    const watch = { ...held.watch, ...changes, revision: held.watch.revision + 1 };
    const bytes = encodeSaved(watch);
    return (await this.#store.swap(watchKey(watch.id), held.bytes, bytes)) ? { watch, bytes } : undefined;
  }

  /** Resolves to `false` where `update` would fail. The next `list` drops the entry. */
  remove({ watch, bytes }: HeldWatch): Promise<boolean> {
    return this.#store.swap(watchKey(watch.id), bytes, undefined);
  }

  /** Resolves to `false` if the scope has no such watch. */
  async cancel(id: string, scope: string | undefined): Promise<boolean> {
    const { index } = await this.#readIndex();
    if (!index.watches.some((entry) => entry.id === id && entry.scope === scope)) return false;
    await untilWritten(async () =>
      this.#store.swap(watchKey(id), await this.#store.get(watchKey(id)), undefined),
    );
    await this.#unlist(id);
    return true;
  }

  #unlist(id: string): Promise<void> {
    return this.#editIndex((entries) => entries.filter((entry) => entry.id !== id));
  }

  async #readIndex(): Promise<{ index: SavedIndex; bytes: Uint8Array | undefined }> {
    const bytes = await this.#store.get(this.#indexKey);
    if (bytes === undefined) return { index: { version: WATCH_VERSION, watches: [] }, bytes };
    return { index: decodeSaved<SavedIndex>(this.#indexKey, bytes, isSavedIndex), bytes };
  }

  #editIndex(edit: (entries: Entries) => Entries): Promise<void> {
    const attempt = async (): Promise<boolean> => {
      const { index, bytes } = await this.#readIndex();
      const watches = edit(index.watches);
      const next = watches.length > 0 ? encodeSaved({ ...index, watches }) : undefined;
      return this.#store.swap(this.#indexKey, bytes, next);
    };
    const edited = this.#editing.then(() => untilWritten(attempt));
    this.#editing = edited.catch(() => {});
    return edited;
  }
}

async function untilWritten(attempt: () => Promise<boolean>): Promise<void> {
  for (let attempts = 1; !(await attempt()); attempts++) {
    if (attempts === MAX_ATTEMPTS) throw new Error('The stored watches keep changing. Try again.');
    await sleep(Math.random() * 5 * attempts);
  }
}
