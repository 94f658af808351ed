/** Null if the signal comes first: Stop does not wait for a turn, a download or a start. */
export function unlessStopped<T>(wait: Promise<T>, signal?: AbortSignal): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(null);
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    wait.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
  });
}
