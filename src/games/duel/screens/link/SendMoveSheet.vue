<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { t } from '../../messages';
import { linkTo } from '@/platform/addresses';
import { packForLink } from '@/platform/linkPacking';
import ShareLinkSheet from '@/kit/links/ShareLinkSheet.vue';
import AppButton from '@/ui/AppButton.vue';
import { writeLink } from '../../rules/link';
import type { Match } from '../../rules/match';
import { playerName } from '../setUp/options';
import NameField from './NameField.vue';

const { id, match } = defineProps<{ id: string; match: Match }>();
defineEmits<{ close: []; sent: [] }>();

const asksForName = playerName.value === '';

const link = computedAsync(async () => {
  const packed = await packForLink(writeLink({ id, name: playerName.value, record: match }));
  return linkTo(`/duel/move/${packed}`);
});
</script>

<template>
  <ShareLinkSheet
    v-if="link"
    :title="t('send.title')"
    :link="link"
    @sent="$emit('sent')"
    @close="$emit('close')"
  >
    <AppButton
      v-if="match.isUnsent"
      :icon="Check"
      @click="
        $emit('sent');
        $emit('close');
      "
    >
      {{ t('send.scanned') }}
    </AppButton>
    <NameField v-if="asksForName" />
  </ShareLinkSheet>
</template>
