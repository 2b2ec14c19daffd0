/** In the app's own page, of every version that kept its files unchecked. */
const OWN_PAGE_MARK = '<p class="splash">';

const wasChecked = ({ url }: Request): boolean => url.includes('=sha256-');

async function isForeignPage(request: Request, response: Response): Promise<boolean> {
  return new URL(request.url).pathname.endsWith('/index.html')
    ? !(await response.text()).includes(OWN_PAGE_MARK)
    : response.headers.get('content-type')?.includes('html') === true;
}

/** Whether an earlier version took a filter's or a hotspot's page for one of its own files. */
export async function holdsForeignPages(cacheName: string): Promise<boolean> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    const response = !wasChecked(request) && (await cache.match(request));
    if (response && (await isForeignPage(request, response))) return true;
  }
  return false;
}
