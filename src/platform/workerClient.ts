import { releaseProxy, wrap, type Remote } from 'comlink';
import { fail, ok, type Result } from '@/core/lib/result';

export type WorkerFault = 'cancelled' | 'failed';

interface CallOptions {
  /** Aborting drops the answer. The worker still finishes the job, so keep every job bounded. */
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
}

export interface WorkerClient<Api> {
  /** If the worker dies or stays silent, `job` runs once more on a new one, which knows nothing. */
  call<Value>(
    job: (worker: Remote<Api>) => Promise<Value>,
    options?: CallOptions,
  ): Promise<Result<Value, WorkerFault>>;
  /** Ends the worker and cancels its calls. The next call starts another. */
  stop(): void;
}

interface Running<Api> {
  readonly remote: Remote<Api>;
  readonly ended: AbortSignal;
  end(fault: WorkerFault): void;
  /** Settles when the worker has answered all that it was sent. */
  idle: Promise<unknown>;
}

const DEFAULT_TIMEOUT_MS = 15_000;

function launch<Api>(worker: Worker, onError?: () => void): Running<Api> {
  const life = new AbortController();
  const remote = wrap<Api>(worker);
  function end(fault: WorkerFault): void {
    if (life.signal.aborted) return;
    // Otherwise comlink keeps each unanswered call, and all that its caller holds, for ever.
    remote[releaseProxy]();
    worker.terminate();
    life.abort(fault);
  }
  worker.addEventListener('error', () => {
    end('failed');
    onError?.();
  });
  return { remote, ended: life.signal, end, idle: Promise.resolve() };
}

/** A comlink call never settles once its worker is gone, so it races everything that can end it. */
function race<Api, Value>(
  running: Running<Api>,
  job: (worker: Remote<Api>) => Promise<Value>,
  { signal, timeoutMs = DEFAULT_TIMEOUT_MS }: CallOptions,
): Promise<Result<Value, WorkerFault>> {
  return new Promise((resolve) => {
    const settled = new AbortController();
    const untilSettled = { signal: settled.signal };
    const timer = setTimeout(() => running.end('failed'), timeoutMs);
    function settle(result: Result<Value, WorkerFault>): void {
      clearTimeout(timer);
      settled.abort();
      resolve(result);
    }
    const { ended } = running;
    ended.addEventListener('abort', () => settle(fail(ended.reason as WorkerFault)), untilSettled);
    signal?.addEventListener('abort', () => settle(fail('cancelled')), untilSettled);
    // A call waits its turn here, where it can still be dropped: quick typing builds up no queue.
    running.idle = running.idle
      .then(async () => {
        if (!settled.signal.aborted) settle(ok(await job(running.remote)));
      })
      .catch(() => running.end('failed'));
  });
}

/** `onError` is for a worker that goes on working between calls, and may die with none under way. */
export function createWorkerClient<Api>(
  spawn: () => Worker,
  onError?: () => void,
): WorkerClient<Api> {
  let running: Running<Api> | undefined;

  const attempt: WorkerClient<Api>['call'] = async (job, options = {}) => {
    if (options.signal?.aborted) return fail('cancelled');
    if (!running || running.ended.aborted) running = launch(spawn(), onError);
    const result = await race(running, job, options);
    return options.signal?.aborted ? fail('cancelled') : result;
  };

  return {
    async call(job, options) {
      const first = await attempt(job, options);
      return first.ok || first.error === 'cancelled' ? first : attempt(job, options);
    },
    stop: () => running?.end('cancelled'),
  };
}
