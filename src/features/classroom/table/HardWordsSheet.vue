<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { ok } from '@/core/lib/result';
import { saveNewList } from '@/kit/lists/saving';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { grouped } from '@/core/results/grouped';
import { isStorable } from '@/core/words/admission';
import { packEntries } from '@/core/words/packedEntries';
import { tidyName } from '@/core/words/tidy';
import { t } from '@/kit/results/messages';
import type { ClassView } from '../reading';
import HardWordLine from './HardWordLine.vue';

const { view } = defineProps<{ view: ClassView }>();
const emit = defineEmits<{ close: [] }>();

const TICKED_AT_FIRST = 10;

const router = useRouter();
// Those of a list that is not here are whatever the links held.
const words = grouped(view.hardWords, ({ entry }) => entry.spelling)
  .map(([hardest]) => hardest)
  .filter(({ entry }) => isStorable(entry.spelling));
const ticked = ref(words.map((_, place) => place < TICKED_AT_FIRST));

const saving = useJob(
  async (areTicked: readonly boolean[]) => {
    const packed = packEntries(words.filter((_, at) => areTicked[at]).map(({ entry }) => entry));
    const name = tidyName(t('hard.listName', { name: view.name }));
    const { language } = view.table.conventions;
    return ok(await saveNewList({ name, language, packed, hasOwnName: false }));
  },
  { onDone: (list) => list && void router.push(`/lists/${list.id}`) },
);
</script>

<template>
  <AppSheet :title="t('hard.title')" @close="emit('close')">
    <p class="faint">{{ t('hard.about') }}</p>
    <div>
      <label v-for="(word, at) in words" :key="at" class="flex tappable items-center gap-m ruled">
        <input v-model="ticked[at]" type="checkbox" />
        <HardWordLine :word />
      </label>
    </div>
    <template #actions>
      <AppButton
        kind="primary"
        :disabled="!ticked.includes(true) || saving.status === 'working' || !!saving.value"
        @click="saving.run(ticked)"
      >
        {{ t('hard.make', { count: ticked.filter(Boolean).length }) }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
label {
  padding-block: var(--space-2xs);
  cursor: pointer;
}

input {
  width: 24px;
  height: 24px;
  flex: none;
  accent-color: var(--blue);
}
</style>
