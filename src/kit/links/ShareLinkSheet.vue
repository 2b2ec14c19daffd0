<script setup lang="ts">
import { Maximize, Share2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { t } from './messages';
import { isLocalAddress, LONGEST_LINK } from '@/platform/addresses';
import { hasShareSheet, share } from '@/platform/sharing';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import CopyLinkButton from './CopyLinkButton.vue';
import { notify } from '@/ui/notices';
import QrCode from './QrCode.vue';
import { LONGEST_IN_CODE } from './qrSquares';

/** The slot takes buttons for other ways to share, and is told when they are the better ones. */
const { title, link, codeLink, otherwise } = defineProps<{
  title: string;
  /** None counts as one that is too long. */
  link: string | undefined;
  /** The QR code holds this link, if it is not the one that is sent. */
  codeLink?: string;
  /** The link is not offered to be sent or copied. */
  isCodeOnly?: boolean;
  /** The link is about to be replaced, so it can't be sent. */
  isBusy?: boolean;
  /** What to do when the link is too long. */
  otherwise?: string;
}>();
/** `sent`: it has left the app, by the share sheet or the clipboard. */
const emit = defineEmits<{ close: []; sent: [] }>();

/** Some messengers cut a longer text. */
const LONGEST_IN_MESSAGE = 2000;

const url = computed(() => (link && link.length <= LONGEST_LINK ? link : undefined));
const code = computed(() => {
  const text = codeLink ?? link;
  return text && text.length <= LONGEST_IN_CODE ? text : undefined;
});
const obstacle = computed(() => {
  if (!url.value) return 'tooLongForLink';
  return url.value.length > LONGEST_IN_MESSAGE ? 'tooLongForMessage' : 'tooLongForCode';
});
const isLinkBest = computed(() => !otherwise || obstacle.value === 'tooLongForCode');
const isEnlarged = shallowRef(false);

async function send(): Promise<void> {
  const outcome = await share({ title, url: url.value });
  if (outcome === 'shared') emit('sent');
  else if (outcome === 'failed') notify(t('notShared'));
}
</script>

<template>
  <AppSheet :title="title" @close="$emit('close')">
    <slot name="above" />
    <div :inert="isBusy" class="ways flex flex-wrap justify-center gap-m">
      <p v-if="!code" class="caution w-full">{{ t(obstacle) }} {{ otherwise }}</p>
      <QrCode v-else class="code" :text="code" :label="t('code')" />
      <div class="buttons flex min-w-0 flex-col gap-s">
        <template v-if="url && !isCodeOnly">
          <p v-if="isLocalAddress(url)" class="caution w-full">{{ t('local') }}</p>
          <AppButton
            v-if="hasShareSheet()"
            :kind="isLinkBest ? 'primary' : 'outline'"
            :icon="Share2"
            @click="send"
          >
            {{ t('send') }}
          </AppButton>
          <CopyLinkButton :key="url" :link="url" :label="t('copy')" @copied="emit('sent')" />
        </template>
        <AppButton v-if="code" :icon="Maximize" @click="isEnlarged = true">
          {{ t('enlarge') }}
        </AppButton>
        <slot :is-best="!isLinkBest" />
      </div>
    </div>
    <AppSheet
      v-if="code && isEnlarged"
      class="screenful"
      :title="title"
      @close="isEnlarged = false"
    >
      <QrCode class="large" :text="code" :label="t('code')" />
    </AppSheet>
  </AppSheet>
</template>

<style scoped>
.ways {
  align-items: start;
}

.code {
  width: min(100%, 18rem, max(34vh, 11rem));
  border-radius: var(--radius);
}

.buttons {
  flex: 1 1 14rem;
}

.screenful.screenful {
  width: 100%;
  height: 100%;
  max-height: none;
  padding-top: env(safe-area-inset-top);
  border-radius: 0;
}

.large {
  width: 100%;
  height: calc(100dvh - 5.5rem - env(safe-area-inset-top) - env(safe-area-inset-bottom));
}
</style>
