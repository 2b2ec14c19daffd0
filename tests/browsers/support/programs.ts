import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program, and gives the way to end it with all that it started. */
export async function start(command, parameters, env = {}) {
  const program = spawn(command, parameters, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en', ...env },
  });
  await once(program, 'spawn');
  const stop = () => program.exitCode === null && process.kill(-program.pid);
  process.once('exit', stop);
  return () => {
    process.off('exit', stop);
    stop();
  };
}
