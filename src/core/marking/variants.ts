import type { ListLanguage } from '../words/languages';

type Rewrite = readonly [RegExp, string];

const IN_FULL: readonly Rewrite[] = [
  [/\b([Cc])an['’]t/g, '$1annot'],
  [/\b([Cc])an['’]t/g, '$1an not'],
  [/\b([Ww])on['’]t/g, '$1ill not'],
  [/(?<!\b[Cc]a|\b[Ww]o)n['’]t/g, ' not'],
  [/['’]m\b/g, ' am'],
  [/['’]re\b/g, ' are'],
  [/['’]ve\b/g, ' have'],
  [/['’]ll\b/g, ' will'],
  [/['’]d\b/g, ' would'],
  [/['’]d\b/g, ' had'],
  [/\b([Ll]et)['’]s/g, '$1 us'],
  [/\b(s?he|it|that|t?here|wh[a-z]+|how)['’]s/gi, '$1 is'],
  [/\b(s?he|it|that|there|who)['’]s(?= got| been)/gi, '$1 has'],
];

const REWRITES: Partial<Record<ListLanguage, readonly Rewrite[]>> = {
  en: IN_FULL,
  fr: [
    [/oe(?=u|il)/g, 'œ'],
    [/Oe(?=u|il)/g, 'Œ'],
    [/œ/g, 'oe'],
    [/Œ/g, 'Oe'],
  ],
};

/** Returns a text and the other ways in which its language writes it, such as "do not" for "don't". */
export const variantsOf = (text: string, language: ListLanguage): string[] =>
  (REWRITES[language] ?? []).reduce(
    (texts, [pattern, written]) => [
      ...new Set([...texts, ...texts.map((each) => each.replace(pattern, written))]),
    ],
    [text],
  );
