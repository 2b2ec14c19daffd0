import { computed, onScopeDispose, proxyRefs, shallowRef, watch, type Ref } from 'vue';
import type { Result } from '@/core/lib/result';

export type JobStatus = 'idle' | 'working' | 'done' | 'failed' | 'cancelled';

export interface JobContext {
  /** Aborts once the answer is no longer wanted. */
  readonly signal: AbortSignal;
  /** Reports the share that is done, from 0 to 1. */
  readonly onProgress: (share: number) => void;
}

interface JobOptions<Input, Value> {
  /** The job runs now and whenever this changes. While it is null, the job is idle. */
  readonly input?: () => Input | null;
  readonly onDone?: (value: Value, input: Input) => void;
}

/**
 * Work that takes time, in a worker or in storage. Only the latest run's answer is ever seen: a new
 * run, a cancel or the end of the screen drops the one before.
 */
export function useJob<Input, Value, Fault>(
  work: (input: Input, context: JobContext) => Promise<Result<Value, Fault>>,
  { input, onDone }: JobOptions<Input, Value> = {},
) {
  const status = shallowRef<JobStatus>('idle');
  const lastValue: Ref<Value | undefined> = shallowRef();
  const fault: Ref<Fault | undefined> = shallowRef();
  const progress = shallowRef(0);
  let latest = new AbortController();
  let again: (() => unknown) | undefined;

  function become(next: JobStatus): void {
    latest.abort();
    status.value = next;
    fault.value = undefined;
  }

  /** Gives the value, or nothing if the run failed or was dropped. */
  async function run(given: Input): Promise<Value | undefined> {
    become('working');
    const { signal } = (latest = new AbortController());
    again = () => run(given);
    progress.value = 0;
    const result = await work(given, {
      signal,
      onProgress(share) {
        if (!signal.aborted) progress.value = share;
      },
    });
    if (signal.aborted) return undefined;
    status.value = result.ok ? 'done' : 'failed';
    if (!result.ok) return void (fault.value = result.error);
    lastValue.value = result.value;
    onDone?.(result.value, given);
    return result.value;
  }

  function reset(): void {
    become('idle');
    lastValue.value = again = undefined;
  }

  if (input) watch(input, (given) => (given === null ? reset() : run(given)), { immediate: true });
  onScopeDispose(() => latest.abort());

  return proxyRefs({
    status,
    /** The value is there only while the latest run is done. */
    value: computed(() => (status.value === 'done' ? lastValue.value : undefined)),
    /** The last value outlives its run, for a screen that shows it until the next arrives. */
    lastValue,
    fault,
    progress,
    run,
    reset,
    retry: (): void => void again?.(),
    cancel(): void {
      if (status.value === 'working') become('cancelled');
    },
  });
}

export type Job<Value = unknown, Fault = unknown> = Omit<
  ReturnType<typeof useJob<never, Value, Fault>>,
  'run'
>;

/** With these options a job takes no input, and runs once as its screen opens. */
export const AT_ONCE = { input: () => true };
