import { computed, shallowRef, watch } from 'vue';
import { t as common } from '@/platform/messages';
import type { Answer } from '@/core/lib/answer';
import { useJob } from '@/platform/useJob';
import { logAnswers, readLog } from '@/kit/players/log';
import { notify } from '@/ui/notices';
import { tally, type Attempt } from '../../rules/puzzle';

/** How the puzzle on screen has gone. `logged` names it in the player's log, if it is kept there. */
export function useAttempts(puzzle: () => unknown, logged: () => Omit<Answer, 'result'> | null) {
  const earlier = useJob(({ subject }) => readLog('subject', subject), { input: logged });
  const added = shallowRef<readonly Attempt[]>([]);
  watch(puzzle, () => (added.value = []));

  const attempts = computed(() =>
    tally([
      ...(earlier.value ?? []).flatMap(({ step, result }) => (step === 'solve' ? result : [])),
      ...added.value,
    ]),
  );

  async function note(result: Attempt): Promise<void> {
    if (attempts.value.isSolved) return;
    added.value = [...added.value, result];
    const asked = logged();
    const written = asked && (await logAnswers([{ ...asked, result }]));
    if (written?.ok === false) notify(common(`saving.${written.error}`));
  }

  return { attempts, note };
}
