import type { PythonValue } from '../sandbox/python-value.ts';
import type { FutureResult } from '../sandbox/sandbox.ts';
import type { PendingCall } from './pending-call.ts';

/** Which future collects the next replies of which group of calls. */
export type SavedReplies = [futureId: number, groupId: number][];

/** Answers that wait for the interpreter to ask for them. None is left over when a script is saved. */
export class Replies {
  readonly #single = new Map<number, PythonValue>();
  readonly #grouped = new Map<number, PythonValue[]>();
  readonly #collectors: Map<number, number>;

  constructor(saved: SavedReplies = []) {
    this.#collectors = new Map(saved);
  }

  add({ sandboxId, groupIndex }: Pick<PendingCall, 'sandboxId' | 'groupIndex'>, value: PythonValue): void {
    if (groupIndex === undefined) this.#single.set(sandboxId, value);
    else {
      const group = this.#grouped.get(sandboxId) ?? [];
      this.#grouped.set(sandboxId, group);
      group.push([groupIndex, value]);
    }
  }

  /** Makes a future resolve to the `[index, reply]` pairs that the group has by the time that it is awaited. */
  collect(futureId: number, groupId: number): void {
    this.#collectors.set(futureId, groupId);
  }

  /** Takes the answers for these futures. Others are dropped, since a session takes only those that it waits for. */
  take(ids: number[]): FutureResult[] {
    const awaited = new Set(ids);
    const taken = [...this.#single].filter(([id]) => awaited.has(id)).map(([id, value]) => ({ id, value }));
    this.#single.clear();
    for (const [id, groupId] of this.#collectors) {
      const value = this.#grouped.get(groupId);
      if (!value || !awaited.has(id)) continue;
      taken.push({ id, value });
      this.#grouped.delete(groupId);
      this.#collectors.delete(id);
    }
    return taken;
  }

  save(): SavedReplies {
    return [...this.#collectors];
  }
}
