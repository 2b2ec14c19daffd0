<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Homework } from '@/core/results/homework';
import { MOST_MEGABYTES } from '@/core/words/limits';
import { chatText } from '@/kit/links/chatText';
import { routeOfLink } from '@/kit/links/ownLinks';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import { useArrival } from '@/kit/links/useArrival';
import { builtInList, type BuiltInList } from '@/kit/lists/builtInLists';
import {
  emptyInbox,
  fileFromInbox,
  fileFromLink,
  type IncomingFault,
} from '@/kit/lists/import/incoming';
import { t } from '@/kit/lists/messages';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { homeworkFromLink } from '@/kit/results/homeworkLink';
import HomeworkStart from './HomeworkStart.vue';
import IncomingPreview from './IncomingPreview.vue';

interface Incoming {
  readonly file?: File;
  readonly builtIn?: BuiltInList;
  readonly homework?: Homework;
  /** What came through the share sheet holds one of the app's own links, which leads here. */
  readonly onward?: string;
}
type Read = Promise<Result<Incoming, IncomingFault>>;

const route = useRoute();
const router = useRouter();
const isHomework = computed(() => 'homework' in route.query || route.query.as === 'homework');
const isFromInbox = computed(() => !route.params.packed && !isHomework.value);

async function readInbox(): Read {
  const file = await fileFromInbox();
  if (!file.ok) return file;
  const text = await chatText(file.value);
  const onward = text.ok && routeOfLink(router, text.value);
  return ok(onward ? { onward } : { file: file.value });
}

async function readLink(): Read {
  const { params, query } = route;
  const read = 'homework' in query ? await homeworkFromLink(String(query.homework)) : ok(undefined);
  if (!read.ok) return read;
  const homework = read.value;
  if (!params.packed) {
    const builtIn = homework && builtInList(homework.list);
    return builtIn ? ok({ builtIn, homework }) : fail('broken');
  }
  const file = await fileFromLink(String(params.packed));
  return file.ok ? ok({ file: file.value, homework }) : file;
}

const { arrival, isUndecided } = useArrival(
  () => (isFromInbox.value ? readInbox() : readLink()),
  ({ onward }) => onward && leave(onward),
);

/** "Play here" accepts the list too. */
const isAccepted = shallowRef(false);

function playHere(): void {
  isAccepted.value = true;
  isUndecided.value = false;
}

function leave(to: string): void {
  isAccepted.value = false;
  if (isFromInbox.value) void emptyInbox();
  void router.replace(to);
}
</script>

<template>
  <ScreenFrame
    :title="t(isHomework ? 'homework.title' : 'incoming.title')"
    parent="/lists"
    :layout="isUndecided ? 'page' : 'game'"
  >
    <PlayHereOrInApp v-if="isUndecided" @here="playHere" />
    <HomeworkStart
      v-else-if="arrival.value?.builtIn"
      :name="arrival.value.builtIn.name"
      :homework="arrival.value.homework"
      :keep-list="async () => arrival.value?.builtIn?.id"
    />
    <IncomingPreview
      v-else-if="arrival.value?.file"
      :file="arrival.value.file"
      :homework="arrival.value.homework"
      :is-homework
      :is-accepted
      @kept="leave(`/lists/${$event}`)"
      @cancel="leave('/lists')"
    />
    <JobNote
      v-else
      :job="arrival"
      failure=""
      :refusal="arrival.fault && t(`incoming.${arrival.fault}`, { megabytes: MOST_MEGABYTES })"
    >
      <AppButton to="/lists">{{ t('title') }}</AppButton>
    </JobNote>
  </ScreenFrame>
</template>
