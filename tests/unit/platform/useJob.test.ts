import { expect, test, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { fail, ok } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';

/** A job whose runs end only when the test says so. */
function staged(options = {}) {
  const runs = [];
  const scope = effectScope();
  const onDone = vi.fn();
  const work = (input, context) =>
    new Promise((settle) => runs.push({ input, settle, ...context }));
  const job = scope.run(() => useJob(work, { onDone, ...options }));
  async function answer(index, result) {
    runs[index].settle(result);
    await nextTick();
  }
  return { job, runs, answer, onDone, scope };
}

test('a late answer never overwrites the latest, nor does its progress', async () => {
  const { job, runs, answer, onDone } = staged();
  const [first, second] = [job.run('a'), job.run('b')];
  runs[0].onProgress(0.9);
  expect(job.progress).toBe(0);
  await answer(1, ok('B'));
  await answer(0, ok('A'));
  expect([await first, await second, job.value]).toEqual([undefined, 'B', 'B']);
  expect(onDone.mock.calls).toEqual([['B', 'b']]);
  expect(runs[0].signal.aborted).toBe(true);
});

test('a cancel drops the answer, and a retry asks the same again', async () => {
  const { job, runs, answer } = staged();
  job.run('a');
  job.cancel();
  await answer(0, ok('late'));
  expect([job.status, job.value]).toEqual(['cancelled', undefined]);
  job.retry();
  await answer(1, ok('A'));
  expect([runs[1].input, job.status, job.value]).toEqual(['a', 'done', 'A']);
  job.cancel();
  expect(job.status).toBe('done');
});

test('a dead worker is a failure that the next run clears', async () => {
  const { job, answer, onDone } = staged();
  job.run('a');
  await answer(0, fail('failed'));
  expect([job.status, job.fault, onDone.mock.calls]).toEqual(['failed', 'failed', []]);
  job.retry();
  expect([job.status, job.fault]).toEqual(['working', undefined]);
});

test('it follows its input, and an answer stands only for that input', async () => {
  const input = shallowRef('a');
  const { job, answer, onDone } = staged({ input: () => input.value });
  await answer(0, ok('A'));
  input.value = 'b';
  await nextTick();
  expect([job.status, job.value, job.lastValue]).toEqual(['working', undefined, 'A']);
  input.value = null;
  await nextTick();
  await answer(1, ok('B'));
  expect([job.status, job.lastValue, onDone.mock.calls.length]).toEqual(['idle', undefined, 1]);
});

test('nothing lands once the screen has gone', async () => {
  const { job, answer, onDone, scope } = staged();
  job.run('a');
  scope.stop();
  await answer(0, ok('A'));
  expect(onDone).not.toHaveBeenCalled();
});
