/** Where the system's share sheet posts, and where the service worker leaves that for the page. */
export const INBOX = { action: 'share', field: 'file', cache: 'tetradio-inbox', key: 'inbox' };
