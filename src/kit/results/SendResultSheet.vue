<script setup lang="ts">
import { shallowRef } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { markAsSent } from '@/core/results/marks';
import { resultOf, type FinishedTest } from '@/core/results/result';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import PlayerNameSheet from '@/kit/players/PlayerNameSheet.vue';
import { currentPlayer, type Player } from '@/kit/players/players';
import { linkTo } from '@/platform/addresses';
import { formatTime } from '@/platform/i18n';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import JobNote from '@/ui/JobNote.vue';
import { readHomework } from './homework';
import MarkList from './MarkList.vue';
import { t } from './messages';
import { routeOfResult, sealedRouteOfResult } from './resultLink';

/** Offers a finished test as a link and a code. A player with no name is asked for one first. */
const { test } = defineProps<{ test: FinishedTest }>();
const emit = defineEmits<{ close: [] }>();

interface Links {
  readonly link: string;
  readonly code: string;
  readonly isSealed: boolean;
}

/** The key is looked up now, so that homework shared again lets the same result be sent again. */
async function prepare(player: Player): Promise<Result<Links, 'unsealed'>> {
  const homework = await readHomework(test.list);
  if (!homework.ok) return fail('unsealed');
  const result = resultOf(test, player, homework.value?.id);
  const plain = await routeOfResult(result);
  const sent = homework.value ? await sealedRouteOfResult(result, homework.value.key) : plain;
  return sent
    ? ok({ isSealed: sent !== plain, code: linkTo(plain), link: linkTo(sent) })
    : fail('unsealed');
}

/** A link that anyone can read is made only for a pupil who asks for one. */
const wantsOpenLink = shallowRef(false);

const ready = useJob(prepare, {
  input: () => (currentPlayer.value?.name ? currentPlayer.value : null),
});
</script>

<template>
  <PlayerNameSheet
    v-if="!currentPlayer?.name"
    :title="t('send.yourName')"
    :player="currentPlayer"
    @close="emit('close')"
  />
  <ShareLinkSheet
    v-else-if="ready.lastValue"
    :title="t('send.title', { name: currentPlayer.name, list: test.listName })"
    :link="ready.lastValue.link"
    :code-link="ready.lastValue.code"
    :is-code-only="!ready.lastValue.isSealed && !wantsOpenLink"
    @close="emit('close')"
  >
    <template #above>
      <p v-if="wantsOpenLink" class="caution" role="alert">{{ t('send.plain') }}</p>
      <p v-else class="faint">{{ t(ready.lastValue.isSealed ? 'send.sealed' : 'send.noKey') }}</p>
      <details>
        <summary class="tappable text-blue text-m">{{ t('send.contents') }}</summary>
        <p class="faint">
          <span translate="no">{{ currentPlayer.name }} · {{ test.listName }}</span>
          · {{ formatTime(test.time) }} · {{ t('pupil.practised', { days: test.daysPractised }) }}
        </p>
        <MarkList
          :marks="test.answers.flatMap((answer) => markAsSent(answer, test.language))"
          :language="test.language"
        />
      </details>
    </template>
    <AppButton
      v-if="!ready.lastValue.isSealed && !wantsOpenLink"
      kind="quiet"
      @click="wantsOpenLink = true"
    >
      {{ t('send.openLink') }}
    </AppButton>
  </ShareLinkSheet>
  <AppSheet v-else-if="ready.fault" :title="test.listName" @close="emit('close')">
    <JobNote :job="ready" :failure="t('send.unsealed')" />
  </AppSheet>
</template>
