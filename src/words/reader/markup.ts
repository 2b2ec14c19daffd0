const NAMED: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
};

export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g,
    (_entity, name: string | undefined, code: string) =>
      name ? NAMED[name]! : String.fromCodePoint(Number(`0${code}`)),
  );
}

export const withoutHtml = (html: string): string =>
  decodeEntities(html.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, ''));
