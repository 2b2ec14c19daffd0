import { onWatcherCleanup } from 'vue';

/** Inside a watcher: a signal that aborts when the watcher runs again or its screen ends. */
export function watcherSignal(): AbortSignal {
  const job = new AbortController();
  onWatcherCleanup(() => job.abort());
  return job.signal;
}
