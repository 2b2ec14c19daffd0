import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { fail, ok } from '@/core/lib/result';
import { createWorkerClient } from '@/platform/workerClient';

const never = () => new Promise(() => {});

/** A client whose workers are message ports, each with the next of these ways to answer. */
function clientOf(...answers) {
  const spawned = [];
  const client = createWorkerClient(() => {
    const { port1: worker, port2: inside } = new MessageChannel();
    const answer = answers[spawned.length];
    expose({ answer: () => answer(worker) }, inside);
    spawned.push(Object.assign(worker, { terminate: () => worker.close() }));
    return worker;
  });
  return { client, spawned, ask: (options) => client.call((worker) => worker.answer(), options) };
}

const crash = (worker) => (worker.dispatchEvent(new Event('error')), never());

test('one worker serves call after call', async () => {
  const { ask, spawned } = clientOf(() => 42);
  expect([await ask(), await ask(), spawned.length]).toEqual([ok(42), ok(42), 1]);
});

test.each([
  ['dies', crash],
  ['stays silent', never],
  ['throws', () => Promise.reject(new Error('out of memory'))],
])('a worker that %s is replaced once', async (_, fault) => {
  expect(await clientOf(fault, () => 42).ask({ timeoutMs: 1000 })).toEqual(ok(42));
  expect(await clientOf(fault, fault).ask({ timeoutMs: 20 })).toEqual(fail('failed'));
});

test('an answer that comes after an abort is dropped', async () => {
  const job = new AbortController();
  expect(await clientOf(() => (job.abort(), 42)).ask(job)).toEqual(fail('cancelled'));
});

test('a call that is dropped while it waits its turn is never sent', async () => {
  let asked = 0;
  const { ask } = clientOf(() => ++asked);
  const job = new AbortController();
  const calls = [ask(), ask(job), ask()];
  job.abort();
  expect(await Promise.all(calls)).toEqual([ok(1), fail('cancelled'), ok(2)]);
});

test('stopping cancels a call and starts no other worker', async () => {
  const { ask, client, spawned } = clientOf(never);
  const pending = ask();
  client.stop();
  expect([await pending, spawned.length]).toEqual([fail('cancelled'), 1]);
});

test('a stopped worker is released, so that no call is left waiting on it', async () => {
  const { client } = clientOf(() => 42);
  const { value: held } = await client.call(async (worker) => ({ worker }));
  client.stop();
  expect(() => held.worker.answer()).toThrow('released');
});
