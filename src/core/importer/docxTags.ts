/** An opening or closing tag of a Word document, with the text that follows it. */
export interface Tag {
  readonly name: string;
  readonly attributes: string;
  readonly text: string;
}

/** The properties of a style or a run that take text out of the list. */
type Effects = Partial<Record<(typeof EFFECTS)[number], boolean>>;

interface Style {
  name?: string;
  parent?: string;
  readonly effects: Effects;
}

export type Styles = ReadonlyMap<string, Style>;

const TAG_AND_TEXT = /<(\/?(?:w:\w+|mc:Fallback))(?!\w)([^<>]*)>([^<]*)/g;
const EFFECTS = ['w:vanish', 'w:strike', 'w:dstrike'] as const;
const RUN_CONTENT = /^w:(?:t|p?tab|sym|noBreakHyphen|br|cr)$/;
/** These hold deleted or moved text, earlier formatting, a copy for old programs, or a phonetic guide. */
const UNSHOWN = /^(?:w:(?:del|moveFrom|\w+Change|rt)|mc:Fallback)$/;
const LONGEST_STYLE_CHAIN = 20;

export const valueOf = ({ attributes }: Tag, name = 'val'): string =>
  new RegExp(`w:${name}=["']([^"']*)`).exec(attributes)?.[1] ?? '';

export const isEmptyElement = ({ attributes }: Tag): boolean => attributes.endsWith('/');

export const isOn = (tag: Tag): boolean => !/^(?:0|false|off)$/.test(valueOf(tag));

/** Yields the tags of a part, without the elements that Word never shows. */
function* tagsOf(xml: string): Generator<Tag, undefined> {
  let [skipped, depth] = ['', 0];
  for (const [, name = '', attributes = '', text = ''] of xml.matchAll(TAG_AND_TEXT)) {
    const tag = { name, attributes, text };
    if (depth === 0 && UNSHOWN.test(name)) skipped = name;
    if (name === skipped && !isEmptyElement(tag)) depth++;
    if (depth === 0) yield tag;
    else if (name === `/${skipped}`) depth--;
  }
}

function noteEffect(effects: Effects, tag: Tag): void {
  const effect = EFFECTS.find((each) => each === tag.name);
  if (effect) effects[effect] = isOn(tag);
}

export function stylesOf(xml: string): Styles {
  const styles = new Map<string, Style>();
  let style: Style = { effects: {} };
  for (const tag of tagsOf(xml)) {
    if (tag.name === 'w:style') styles.set(valueOf(tag, 'styleId'), (style = { effects: {} }));
    else if (tag.name === 'w:name') style.name = valueOf(tag);
    else if (tag.name === 'w:basedOn') style.parent = valueOf(tag);
    else noteEffect(style.effects, tag);
  }
  return styles;
}

function hasEffect(styles: Styles, id: string, effect: keyof Effects, depth = 0): boolean {
  const style = depth < LONGEST_STYLE_CHAIN ? styles.get(id) : undefined;
  if (!style) return false;
  return style.effects[effect] ?? hasEffect(styles, style.parent ?? '', effect, depth + 1);
}

/** Reads the body, or one text box, to its end. */
function* storyOf(tags: Iterator<Tag, undefined>, styles: Styles): Generator<Tag> {
  const boxed: Tag[] = [];
  let run = { style: '', effects: {} as Effects };
  let [paragraphStyle, tableDepth, isInRun] = ['', 0, false];
  // A paragraph's style and a run's style toggle an effect, and direct formatting overrules both.
  const has = (effect: keyof Effects): boolean =>
    run.effects[effect] ??
    hasEffect(styles, paragraphStyle, effect) !== hasEffect(styles, run.style, effect);

  for (let tag; (tag = tags.next().value) && tag.name !== '/w:txbxContent';) {
    const { name } = tag;
    if (name === 'w:p') paragraphStyle = '';
    else if (name === 'w:pStyle') paragraphStyle = valueOf(tag);
    else if (name === 'w:r') [run, isInRun] = [{ style: '', effects: {} }, !isEmptyElement(tag)];
    else if (name === '/w:r') isInRun = false;
    else if (name === 'w:rStyle') run.style = valueOf(tag);
    else if (name === 'w:tbl') tableDepth++;
    else if (name === '/w:tbl') tableDepth--;
    else noteEffect(run.effects, tag);

    if (name === 'w:txbxContent' && !isEmptyElement(tag)) {
      for (const inner of storyOf(tags, styles)) if (!has('w:vanish')) boxed.push(inner);
    } else if (isInRun && RUN_CONTENT.test(name)) {
      // A line through a tab or a break leaves it where it is.
      if (!(name === 'w:t' ? EFFECTS.some(has) : has('w:vanish'))) yield tag;
    } else yield tag;
    if (tableDepth === 0 && (name === '/w:p' || name === '/w:tbl')) yield* boxed.splice(0);
  }
}

/**
 * Yields the tags of what Word shows, without text that is struck out. A text box comes after the
 * paragraph or the table that it is anchored in.
 */
export const shownTags = (xml: string, styles: Styles): Iterable<Tag> =>
  storyOf(tagsOf(xml), styles);
