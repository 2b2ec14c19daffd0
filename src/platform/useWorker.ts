import { onScopeDispose } from 'vue';
import { createWorkerClient } from './workerClient';

/** A worker that starts at its first call and ends with the screen that uses it. */
export function useWorker<Api>(WorkerClass: new () => Worker, onError?: () => void) {
  const client = createWorkerClient<Api>(() => new WorkerClass(), onError);
  onScopeDispose(() => client.stop());
  return client;
}
