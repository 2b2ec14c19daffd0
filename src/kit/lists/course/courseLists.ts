import type { BuiltInList } from '../builtInLists';

/** Each name also opens its list in the part's file. A list's place is its id, so add only at an end. */
const NAMES = {
  el1: [
    'Ουδέτερα σε -ο',
    'Ουδέτερα σε -ι',
    'Θηλυκά σε -η',
    'Ρήματα σε -ω',
    'Ο τόνος',
    'Αρσενικά σε -ης',
    'Πληθυντικός σε -οι',
    'Ρήματα σε -εις, -ει',
    'Πληθυντικός σε -ες',
    'Διπλά σύμφωνα',
    'Λέξεις με αυ και ευ',
    'Ρήματα σε -μαι, -ται',
  ],
  el2: [
    'Ρήματα σε -ώνω',
    'Ρήματα σε -ίζω',
    'Ρήματα σε -εύω',
    'Ρήματα σε -αίνω',
    'Ουδέτερα σε -είο, -ίο',
    'Επίθετα σε -ικός',
    'Θηλυκά σε -ισσα',
    'Ουδέτερα σε -τήριο',
    'Ρήματα σε -εται, -ετε',
    'Σε -οντας και -ώντας',
    'Γενική σε -ων',
    'Ουδέτερα σε -ιμο',
  ],
  el3: [
    'Θηλυκά σε -εία, -ία',
    'Σε -ότερος, -ύτερος',
    'Πολύ και πολλή',
    'Ομόηχες λέξεις',
    'Μετοχές σε -μένος',
    'Επίθετα σε -ινός',
    'Επίθετα σε -αίος',
    'Επίθετα σε -ύς, -ιά',
    'Σε -ότητα, -οσύνη',
    'Σύνθετα με το συν-',
    'Πληθυντικός σε -εις',
    'Τα διαλυτικά',
  ],
  en: [
    'Words ending in -ck',
    'Double f, l, s and z',
    'The magic e',
    'ai and ay',
    'oi and oy',
    'Words with igh',
    '-tch and -dge',
    'Silent letters',
    'Plurals: -ies and -ys',
    'Adding -ing',
    'ie and ei',
    '-tion, -sion, -ssion',
  ],
  verbs: [
    'Irregular verbs 1',
    'Irregular verbs 2',
    'Irregular verbs 3',
    'Irregular verbs 4',
    'Irregular verbs 5',
    'Irregular verbs 6',
  ],
};

export type CoursePart = keyof typeof NAMES;

export const COURSE_PARTS = Object.keys(NAMES) as CoursePart[];

export const COURSE: readonly BuiltInList[] = COURSE_PARTS.flatMap((part) =>
  NAMES[part].map((name, place): BuiltInList => {
    const id = `course-${part}-${String(place + 1).padStart(2, '0')}`;
    const language = part.startsWith('el') ? 'el' : 'en';
    return { id, name, language, kind: 'theme', path: `course/${part}.txt`, part };
  }),
);

export const SUBJECTS = ['el', 'en', 'verbs'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const SCHOOL_YEARS = 6;

const listsOf = (subject: Subject): BuiltInList[] =>
  COURSE.filter(({ part }) => part?.startsWith(subject));

/** A subject's spelling has three levels of equal length, and a level is for two years of school. */
export function firstInCourse(subject: Subject, year: number): BuiltInList | undefined {
  const lists = listsOf(subject);
  return lists[((Math.ceil(year / 2) - 1) * lists.length) / 3];
}

export function nextInCourse(listId: string): BuiltInList | undefined {
  return SUBJECTS.map(listsOf)
    .flatMap((lists) => lists.filter((_, place) => lists[place - 1]?.id === listId))
    .at(0);
}
