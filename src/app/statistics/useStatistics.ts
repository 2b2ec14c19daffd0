import { shallowRef, type Ref } from 'vue';
import { t } from './messages';
import { forgetOutcomes, readAllGames } from '@/play/gameStore';
import type { Outcome } from '@/play/savedGame';
import type { LoadStatus } from '@/play/useSavedGame';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';

interface CountedGame extends Outcome {
  readonly game: string;
}

interface Statistics {
  readonly status: Readonly<Ref<LoadStatus>>;
  /** The latest first. */
  readonly counted: Readonly<Ref<readonly CountedGame[]>>;
  readonly load: () => Promise<void>;
  readonly reset: () => Promise<void>;
}

export function useStatistics(): Statistics {
  const status = shallowRef<LoadStatus>('loading');
  const counted = shallowRef<readonly CountedGame[]>([]);

  async function load(): Promise<void> {
    const rows = await readAllGames();
    status.value = rows.ok ? 'ready' : 'unreadable';
    if (!rows.ok) return;
    counted.value = rows.value.flatMap(({ game, outcome }) =>
      outcome ? { game, ...outcome } : [],
    );
  }

  async function reset(): Promise<void> {
    const question = {
      title: t('reset.title'),
      message: t('reset.message'),
      confirm: t('reset.confirm'),
    };
    if (!(await ask(question))) return;
    const { ok } = await forgetOutcomes();
    notify(t(ok ? 'reset.done' : 'reset.failed'));
    await load();
  }

  void load();

  return { status, counted, load, reset };
}
