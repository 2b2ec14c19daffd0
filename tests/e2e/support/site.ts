import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/school/games';

/** Serves a build under a sub-path, on a free port of this machine. */
export async function serve(folder = 'dist') {
  let handle = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    handle(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    /** Puts another handler in front of the files: `(request, response, serveFiles) => …`. */
    intercept(handler) {
      const serveFiles = handle;
      handle = (request, response) =>
        handler(request, response, () => serveFiles(request, response));
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

const digestOf = (text) => createHash('sha256').update(text).digest('base64');

/** The same app, with every chunk under a new address and the old ones gone. */
export function deployNewVersion(site) {
  const moved = (text) => text.replaceAll('assets/', 'assets/next/');
  const oldPage = readFileSync('dist/index.html', 'utf8');
  const page = moved(oldPage);
  const worker = readFileSync('dist/serviceWorker.js', 'utf8')
    .replaceAll('"assets/', '"assets/next/')
    .replaceAll(digestOf(oldPage), digestOf(page));

  site.intercept((request, response, serveFiles) => {
    const send = (type, text) => response.writeHead(200, { 'content-type': type }).end(text);
    const [path] = request.url.split('?');
    if (path === '/' || path === '/index.html') return send('text/html', page);
    if (path === '/index.txt') return send('text/plain', page);
    if (path === '/serviceWorker.js') return send('text/javascript', worker);
    if (/^\/assets\/(?!next)/.test(path)) return response.writeHead(404).end();
    request.url = request.url.replace('/next/', '/');
    serveFiles();
  });
}
