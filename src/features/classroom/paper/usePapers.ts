import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue';
import type { Item } from '@/core/results/marks';
import { paperAnswer, wrongPlaces } from '@/core/results/paper';
import { keyOf } from '@/core/results/result';
import type { Pupil } from '@/core/results/roll';
import { tidyName } from '@/core/words/tidy';
import { putResult, removeResults } from '@/kit/results/resultStore';
import type { HomeworkView } from '../reading';
import { reported } from '../removing';

interface Paper {
  /** With the pupil and the list, it is the stored result's key. */
  readonly time: number;
  /** Each item that was on the test has the places of its wrong words. */
  readonly wrong: ReadonlyMap<Item, readonly number[]>;
}

function papersIn({ table: { rows } }: HomeworkView): [string, Paper][] {
  return rows
    .filter(({ result, attempt }) => result.enteredAt && attempt === 1)
    .map(({ pupil, result, cells }) => {
      const marks = cells.filter((mark) => mark !== undefined);
      const wrong = new Map(marks.map(({ item, typed }) => [item, wrongPlaces(typed)]));
      return [pupil.id, { time: result.time, wrong }];
    });
}

/** Holds a homework's paper tests as they are tapped in, and stores each at every change. */
export function usePapers(view: HomeworkView) {
  const { columns, conventions } = view.table;
  const papers = shallowReactive(new Map(papersIn(view)));
  const [first] = papers.values();
  const items = shallowRef<readonly Item[]>(
    columns.filter((item) => !first || first.wrong.has(item)),
  );

  const place = shallowRef(
    Math.max(
      0,
      view.roll.findIndex(({ id }) => !papers.has(id)),
    ),
  );
  const pupil = computed(() => view.roll[place.value]);
  const wrongIn = (item: Item, of = pupil.value): readonly number[] =>
    papers.get(of?.id ?? '')?.wrong.get(item) ?? [];

  async function save(whose: Pupil, wrongOf: (item: Item) => readonly number[]): Promise<boolean> {
    const before = papers.get(whose.id);
    const time = before?.time ?? Date.now();
    const wrong = new Map(items.value.map((item) => [item, wrongOf(item)]));
    papers.set(whose.id, { time, wrong });
    const isSaved = await reported(
      putResult({
        list: view.list,
        listName: tidyName(view.name),
        language: conventions.language,
        pupil: whose.id,
        name: whose.name,
        time,
        homework: view.assignment?.id,
        enteredAt: Date.now(),
        answers: Array.from(wrong, ([item, places]) => paperAnswer(item, places)),
      }),
    );
    if (!isSaved && before) papers.set(whose.id, before);
    else if (!isSaved) papers.delete(whose.id);
    return isSaved;
  }

  return proxyRefs({
    items,
    place,
    pupil,
    wrongIn,
    isEntered: ({ id }: Pupil): boolean => papers.has(id),
    toggle(item: Item, word: number): void {
      const wrong = new Set(wrongIn(item));
      if (!wrong.delete(word)) wrong.add(word);
      if (pupil.value)
        void save(pupil.value, (each) => (each === item ? [...wrong] : wrongIn(each)));
    },
    /** A paper with no word tapped has full marks. */
    confirm: async (): Promise<boolean> =>
      !!pupil.value && save(pupil.value, (item) => wrongIn(item)),
    async clear(): Promise<boolean> {
      const id = pupil.value?.id ?? '';
      const time = papers.get(id)?.time;
      if (time === undefined) return true;
      const isGone = await reported(removeResults([keyOf({ list: view.list, pupil: id, time })]));
      return isGone && papers.delete(id);
    },
    /** Changes which words were on the test, in the papers that are already in too. */
    setItems(chosen: readonly Item[]): void {
      items.value = chosen;
      for (const each of view.roll)
        if (papers.has(each.id)) void save(each, (item) => wrongIn(item, each));
    },
  });
}
