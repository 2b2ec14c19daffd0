import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { fail, type Result } from '@/core/lib/result';
import { unpackFromLink } from '@/platform/linkPacking';
import { notify } from '@/ui/notices';
import { readLink, type GameLink, type LinkFault } from '../../rules/link';
import { receiveLink } from './receiveLink';

interface Obstacle {
  readonly message: string;
  /** Present when the player can choose between this device's game and the link's. */
  readonly choice?: { readonly keep: () => void; readonly accept: () => Promise<void> };
}

/** Several times the text of the largest game. */
const MOST_BYTES = 32_000;

async function unpack(packed: string): Promise<Result<GameLink, LinkFault>> {
  const unpacked = await unpackFromLink(packed, MOST_BYTES);
  return unpacked.ok ? readLink(await unpacked.value.text()) : fail({ reason: 'damaged' });
}

export function useArrivingLink() {
  const router = useRouter();
  /** Why the link did not lead straight to its game. */
  const obstacle = shallowRef<Obstacle | null>(null);

  async function receive(link: GameLink): Promise<Obstacle | null> {
    const arrival = await receiveLink(link);
    if (!arrival.ok) {
      return {
        message:
          arrival.error === 'unreadable'
            ? common('saving.unreadable')
            : t(`receive.${arrival.error}`),
      };
    }
    const { relation, isGivenUp, store } = arrival.value;
    if (isGivenUp && relation.kind !== 'next') return { message: t('receive.givenUp') };
    const keep = (): void => void router.replace({ path: '/duel', query: { game: link.id } });
    async function accept(): Promise<void> {
      if (await store()) keep();
      else obstacle.value = await receive(link);
    }

    switch (relation.kind) {
      case 'rewritten':
        return {
          message: t('receive.rewritten', { move: relation.at + 1 }),
          choice: { keep, accept },
        };
      case 'other-set-up':
      case 'ahead':
        return { message: t(`receive.${relation.kind}`), choice: { keep, accept } };
      case 'old':
      case 'same':
        if (relation.kind === 'old') notify(t('receive.old'));
        keep();
        return null;
      case 'next':
        await accept();
        return obstacle.value;
    }
  }

  async function open(packed: string): Promise<void> {
    obstacle.value = null;
    const link = await unpack(packed);
    if (link.ok) obstacle.value = await receive(link.value);
    else {
      const move = link.error.reason === 'illegal' ? link.error.at + 1 : 0;
      obstacle.value = { message: t(`receive.${link.error.reason}`, { move }) };
    }
  }

  return { obstacle, open };
}
