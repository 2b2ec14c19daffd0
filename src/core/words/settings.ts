import * as v from 'valibot';
import { DIRECTIONS_OF_ASKING, type ListSettings } from './entry';
import { LONGEST_NAME, LONGEST_RULE, MOST_FORMS } from './limits';

const lineUpTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\t\n\r]*$/));

export const settingsSchema: v.GenericSchema<ListSettings> = v.object({
  rule: v.optional(lineUpTo(LONGEST_RULE)),
  direction: v.optional(v.picklist(DIRECTIONS_OF_ASKING)),
  ignoresForms: v.optional(v.boolean()),
  formHeadings: v.optional(v.pipe(v.array(lineUpTo(LONGEST_NAME)), v.maxLength(MOST_FORMS))),
});

/** Drops whatever is the default, so that settings that ask alike are stored alike. */
export function tidySettings(settings: ListSettings = {}): ListSettings | undefined {
  const { rule, direction = 'word', ignoresForms, formHeadings = [] } = settings;
  const oneLine = (text: string, longest: number): string =>
    text.replace(/\s+/g, ' ').trim().slice(0, longest).trimEnd();
  const headings = formHeadings.slice(0, MOST_FORMS).map((each) => oneLine(each, LONGEST_NAME));
  const tidy = {
    ...(rule?.trim() && { rule: oneLine(rule, LONGEST_RULE) }),
    ...(direction !== 'word' && { direction }),
    ...(ignoresForms && { ignoresForms }),
    ...(headings.some(Boolean) && { formHeadings: headings }),
  };
  return Object.keys(tidy).length > 0 ? tidy : undefined;
}

/** The lines of an exported list that hold its settings. */
export function settingLines(settings: ListSettings | undefined): string[] {
  const { rule, direction, ignoresForms, formHeadings = [] } = tidySettings(settings) ?? {};
  return [
    ...(rule ? [`# rule: ${rule}`] : []),
    ...(direction ? [`# ask: ${direction}`] : []),
    ...(ignoresForms ? ['# forms: first'] : []),
    ...formHeadings.map((heading) => `# heading: ${heading}`.trimEnd()),
  ];
}

export function settingsOfLines(lines: readonly string[]): ListSettings | undefined {
  const valuesOf = (name: string): string[] =>
    lines.flatMap((line) =>
      line.startsWith(`# ${name}:`) ? line.slice(line.indexOf(':') + 1).trim() : [],
    );
  return tidySettings({
    rule: valuesOf('rule')[0],
    direction: DIRECTIONS_OF_ASKING.find((each) => valuesOf('ask').includes(each)),
    ignoresForms: valuesOf('forms').includes('first'),
    formHeadings: valuesOf('heading'),
  });
}

export const isSameSettings = (one?: ListSettings, other?: ListSettings): boolean =>
  settingLines(one).join('\n') === settingLines(other).join('\n');
