/** Chrome refuses to share a longer address. */
export const LONGEST_LINK = 16_000;

/** The full address of one of the app's routes. */
export const linkTo = (route: string): string => `${location.origin}${location.pathname}#${route}`;

const PRIVATE_IP = /^(?:(?:0|10|127)\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const PRIVATE_NAME = /^[^.:]+$|\.(?:localhost|local|lan|internal|home\.arpa)$|^\[(?:::1\]|f[c-e])/;

/** Whether a link leads to this device or its network, where others can't follow. */
export function isLocalAddress(link: string): boolean {
  const { hostname } = new URL(link);
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname);
}

/** iOS opens every link in the browser, whose storage an installed app can't see. */
export const isBesideInstalledApp = (): boolean =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** A messenger's own browser has storage of its own too. */
export const isInAndroidMessenger = (): boolean => navigator.userAgent.includes('; wv)');

export const isInstalledOnIos = (): boolean =>
  'standalone' in navigator && navigator.standalone === true;
