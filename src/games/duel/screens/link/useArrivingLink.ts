import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { fail, ok, type Result } from '@/core/lib/result';
import { useArrival } from '@/kit/links/useArrival';
import { unpackFromLink, textOf } from '@/platform/linkPacking';
import { notify } from '@/ui/notices';
import { readLink, type GameLink, type LinkFault } from '../../rules/link';
import { receiveLink } from './receiveLink';

/** Why a link did not lead straight to its game. */
interface Obstacle {
  readonly message: string;
  /** Present when the player can choose between this device's game and the link's. */
  readonly choice?: { readonly keep: () => void; readonly accept: () => Promise<void> };
}

/** Several times the text of the largest game. */
const MOST_BYTES = 32_000;

async function unpack(packed: string): Promise<Result<GameLink, LinkFault>> {
  const unpacked = await unpackFromLink(packed, MOST_BYTES);
  return unpacked.ok ? readLink(textOf(unpacked.value)) : fail({ reason: 'damaged' });
}

export function useArrivingLink() {
  const router = useRouter();
  const { arrival, isUndecided } = useArrival(({ params }) => open(String(params.packed)), play);

  function play(game: string): void {
    void router.replace({ path: '/duel', query: { game } });
  }

  /** Gives the id of the game that the link leads to. */
  async function open(packed: string): Promise<Result<string, Obstacle>> {
    const link = await unpack(packed);
    if (!link.ok) {
      const move = link.error.reason === 'illegal' ? link.error.at + 1 : 0;
      return fail({ message: t(`receive.${link.error.reason}`, { move }) });
    }
    const received = await receiveLink(link.value);
    if (!received.ok) {
      const { error } = received;
      const message = error === 'unreadable' ? common('saving.unreadable') : t(`receive.${error}`);
      return fail({ message });
    }

    const { id } = link.value;
    const { relation, isGivenUp, store } = received.value;
    if (isGivenUp && relation.kind !== 'next') return fail({ message: t('receive.givenUp') });
    const choice = {
      keep: (): void => play(id),
      accept: async (): Promise<void> => ((await store()) ? play(id) : arrival.retry()),
    };
    switch (relation.kind) {
      case 'rewritten':
        return fail({ message: t('receive.rewritten', { move: relation.at + 1 }), choice });
      case 'other-set-up':
      case 'ahead':
        return fail({ message: t(`receive.${relation.kind}`), choice });
      case 'old':
      case 'same':
        if (relation.kind === 'old') notify(t('receive.old'));
        return ok(id);
      case 'next':
        return (await store()) ? ok(id) : open(packed);
    }
  }

  return { obstacle: computed(() => arrival.fault), isUndecided };
}
