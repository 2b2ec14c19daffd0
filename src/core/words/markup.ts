import { characterEntitiesHtml4 } from 'character-entities-html4';

const NAMED = new Map(Object.entries({ ...characterEntitiesHtml4, apos: "'" }));
const ENTITY = /&(?:(\w{2,8})|#(\d{1,6}|x[\da-fA-F]{1,5}));/g;
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol)(?: [^<>\n]*)?\/?>/gi;
const INLINE_TAG =
  /<\/?(?:[abiu]|em|strong|span|font|mark|code|small|su[bp]|img)(?: \w+=[^<>\n]*)?>/gi;
const EMPHASIS =
  /(?<![\p{L}\d*_`])(\*{1,3}|_{1,3}|`)(?=[\p{L}¿¡(/])([^\n*_`]{0,200}[^\s*_`])\1(?![\p{L}\d])/gu;
const LINK = /\[([^[\]\n]{1,200})\]\(https?:[^()\s]{1,500}\)/g;

export const decodeEntities = (text: string): string =>
  text.replace(ENTITY, (entity, name: string | undefined, code: string) =>
    name ? (NAMED.get(name) ?? entity) : String.fromCodePoint(Number(`0${code}`)),
  );

const withoutTags = (text: string): string =>
  text.replace(BREAKING_TAG, ' ').replace(INLINE_TAG, '');

/** A text without the HTML or Markdown that a flashcard program or a chat has put in it. */
export function withoutMarkup(text: string): string {
  if (!/[<&*_`\]]/.test(text)) return text;
  return decodeEntities(withoutTags(text)).replace(LINK, '$1').replace(EMPHASIS, '$2');
}
