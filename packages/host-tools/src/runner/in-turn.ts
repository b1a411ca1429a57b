const queues = new Map<string, Promise<unknown>>();

/** Runs the tasks of one key in order. An abort while waiting rejects at once and keeps the order. */
export function inTurn<Result>(
  key: string,
  signal: AbortSignal | undefined,
  task: () => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort, { once: true });
    const turn = (queues.get(key) ?? Promise.resolve())
      .then(() => {
        signal?.removeEventListener('abort', onAbort);
        signal?.throwIfAborted();
        return task();
      })
      .then(resolve, reject)
      .finally(() => {
        if (queues.get(key) === turn) queues.delete(key);
      });
    queues.set(key, turn);
  });
}
