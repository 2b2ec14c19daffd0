import { shallowRef } from 'vue';

export interface Notice {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_FOR_MS = 9000;
const MOST_SHOWN = 2;

export const notices = shallowRef<readonly Notice[]>([]);
export const announcement = shallowRef('');

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Shows a message until it is dismissed. */
export function pin(message: string, action?: Notice['action']): Notice {
  const notice: Notice = { message, action };
  const others = notices.value.filter((other) => other.message !== message);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
  return notice;
}

/** Shows a passing message. */
export function notify(message: string, action?: Notice['action']): void {
  setTimeout(dismiss, SHOWN_FOR_MS, pin(message, action));
}

/** Tells a screen reader what just happened. */
export function announce(message: string): void {
  // A live region stays silent if its text has not changed.
  announcement.value = announcement.value === message ? `${message}\u00a0` : message;
}
