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

/** The slot takes buttons for other ways to share. */
const { title, link } = defineProps<{
  title: string;
  /** None counts as one that is too long. */
  link: string | undefined;
  /** What to do when the link is too long. */
  otherwise?: string;
}>();
/** `sent`: it has left the app, by the share sheet or the clipboard. */
const emit = defineEmits<{ close: []; sent: [] }>();

/** What version 25 holds. A phone can't read a denser code across a classroom. */
const LONGEST_IN_CODE = 1273;

const url = computed(() => (link && link.length <= LONGEST_LINK ? link : undefined));
const isEnlarged = shallowRef(false);

async function send(): Promise<void> {
  const outcome = await share({ title, url: url.value });
  if (outcome === 'shared') emit('sent');
  else if (outcome === 'failed') notify(t('notShared'));
}
</script>

<template>
  <AppSheet :title="title" @close="$emit('close')">
    <div class="ways">
      <p v-if="!url" class="note">{{ t('tooLongForLink') }} {{ otherwise }}</p>
      <p v-else-if="url.length > LONGEST_IN_CODE" class="note">
        {{ t('tooLongForCode') }} {{ otherwise }}
      </p>
      <QrCode v-else class="code" :text="url" :label="t('code')" />
      <div class="buttons">
        <template v-if="url">
          <p v-if="isLocalAddress(url)" class="note">{{ t('local') }}</p>
          <AppButton v-if="hasShareSheet()" kind="primary" :icon="Share2" @click="send">
            {{ t('send') }}
          </AppButton>
          <CopyLinkButton :link="url" :label="t('copy')" @copied="emit('sent')" />
          <AppButton
            v-if="url.length <= LONGEST_IN_CODE"
            :icon="Maximize"
            @click="isEnlarged = true"
          >
            {{ t('enlarge') }}
          </AppButton>
        </template>
        <slot />
      </div>
    </div>
    <AppSheet v-if="url && isEnlarged" class="screenful" :title="title" @close="isEnlarged = false">
      <QrCode class="large" :text="url" :label="t('code')" />
    </AppSheet>
  </AppSheet>
</template>

<style scoped>
.ways {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
  gap: 12px;
}

.code {
  width: min(100%, 18rem, max(34vh, 11rem));
  border-radius: var(--radius);
}

.buttons {
  display: flex;
  min-width: 0;
  flex: 1 1 14rem;
  flex-direction: column;
  gap: var(--gap);
}

.note {
  width: 100%;
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--highlight-wash);
  font-size: 0.875rem;
}

.screenful.screenful {
  width: 100%;
  height: 100%;
  max-height: none;
  border-radius: 0;
}

.large {
  width: 100%;
  height: calc(100dvh - 5.5rem);
}
</style>
