import { shallowRef } from 'vue';

export interface Question {
  readonly title: string;
  readonly message: string;
  /** The label of the button that says yes. */
  readonly confirm: string;
  /** The label of the button that says no, where "Cancel" would mislead. */
  readonly refuse?: string;
}

export const openQuestion = shallowRef<(Question & { answer(yes: boolean): void }) | null>(null);

/** Asks before something is destroyed. Closing the sheet in any other way means no. */
export function ask(question: Question): Promise<boolean> {
  openQuestion.value?.answer(false);
  return new Promise((resolve) => {
    openQuestion.value = {
      ...question,
      answer(yes) {
        openQuestion.value = null;
        resolve(yes);
      },
    };
  });
}
