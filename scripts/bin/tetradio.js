#!/usr/bin/env node
// JavaScript, checked through its JSDoc, since Node runs no TypeScript from an installed package.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `Serves the Tetradio app.

Usage: tetradio [options]

  --port <number>   the port to listen on; 0 picks a free one (default 4173)
  --host <address>  the address to listen on; 0.0.0.0 lets other devices in (default 127.0.0.1)
  --help            show this text
  --version         show the version

A phone installs the app only from HTTPS. Over plain HTTP it plays, but not offline.`;

/** @type {(path: string) => string} */
const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @type {(message: string) => never} */
const quit = (message) => {
  console.error(`tetradio: ${message}`);
  process.exit(1);
};

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean' },
        version: { type: 'boolean' },
      },
    }).values;
  } catch (error) {
    return quit(`${/** @type {Error} */ (error).message}\nTry tetradio --help.`);
  }
}

/** @type {(port: string, host: string) => void} */
function serve(port, host) {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    quit(`--port takes a number from 0 to 65535, not "${port}".`);
  if (!existsSync(inPackage('dist/index.html'))) {
    quit(
      'the app has not been built. Run "bun run build", or install the package with its scripts allowed.',
    );
  }

  const server = createServer(sirv(inPackage('dist'), { etag: true, maxAge: 0 }));
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE') quit(`port ${port} is in use. Choose another with --port.`);
    quit(`cannot listen on ${host}, port ${port}: ${error.message}`);
  });
  server.listen(Number(port), host, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(
      `Tetradio is at http://${host.includes(':') ? `[${host}]` : host}:${address.port}/`,
    );
  });
}

const { port, host, help, version } = readOptions();
if (help) console.log(USAGE);
else if (version) console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
else serve(port, host);
