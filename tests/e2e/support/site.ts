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
