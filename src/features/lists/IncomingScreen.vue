<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import type { Result } from '@/core/lib/result';
import { LONGEST_LINK } from '@/platform/addresses';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { routeOfLink } from '@/kit/links/ownLinks';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { MOST_MEGABYTES } from '@/core/words/limits';
import { useHomework } from './homework';
import {
  emptyInbox,
  fileFromInbox,
  fileFromLink,
  type IncomingFault,
} from '@/kit/lists/import/incoming';
import IncomingPreview from './IncomingPreview.vue';

const { packed = '' } = defineProps<{ packed?: string }>();

const router = useRouter();
const homework = useHomework();
const arrived = shallowRef<Result<File, IncomingFault>>();

async function receive(asked: string): Promise<void> {
  arrived.value = undefined;
  const file = await (asked ? fileFromLink(asked) : fileFromInbox());
  // What a messenger hands to the share sheet may be one of our own links.
  const mayBeLink = !asked && file.ok && file.value.size < 2 * LONGEST_LINK;
  const route = mayBeLink && routeOfLink(router, await file.value.text());
  if (route) leave(route);
  else if (asked === packed) arrived.value = file;
}

function leave(route: string): void {
  if (!packed) void emptyInbox();
  void router.replace(route);
}

watch(() => packed, receive, { immediate: true });
</script>

<template>
  <ScreenFrame
    :title="t(homework.hasArrived() ? 'homework.title' : 'incoming.title')"
    parent="/lists"
    layout="game"
  >
    <BusyNote v-if="!arrived" :label="common('loading')" />
    <IncomingPreview
      v-else-if="arrived.ok"
      :file="arrived.value"
      :is-homework="homework.hasArrived()"
      @kept="leave(homework.hasArrived() ? homework.routeOf($event) : `/lists/${$event}`)"
      @cancel="leave('/lists')"
    />
    <EmptyState v-else :message="t(`incoming.${arrived.error}`, { megabytes: MOST_MEGABYTES })">
      <AppButton to="/lists">{{ t('title') }}</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>
