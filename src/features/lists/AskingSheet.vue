<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { range } from '@/core/lib/numbers';
import { DIRECTIONS_OF_ASKING, type ListSettings } from '@/core/words/entry';
import { LONGEST_NAME, LONGEST_RULE } from '@/core/words/limits';
import { entryOfLine, type PackedWords } from '@/core/words/packedEntries';
import { tidySettings } from '@/core/words/settings';
import { parseEntry } from '@/core/words/word';
import { t } from '@/kit/lists/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import TextField from '@/ui/TextField.vue';

const { list } = defineProps<{ list: PackedWords }>();
const emit = defineEmits<{ save: [settings: ListSettings | undefined]; close: [] }>();

/** So many entries show how many forms the list's words have. */
const SAMPLED = 2000;

const rule = shallowRef(list.settings?.rule ?? '');
const direction = shallowRef(list.settings?.direction ?? 'word');
const asksForms = shallowRef(!list.settings?.ignoresForms);
const formCount = Math.max(
  ...list.packed
    .split('\n', SAMPLED)
    .map((line) => parseEntry(entryOfLine(line).spelling, list.language).forms.length),
);
const headings = ref(range(formCount).map((form) => list.settings?.formHeadings?.[form] ?? ''));
const directions = computed(() =>
  DIRECTIONS_OF_ASKING.map((value) => ({ value, label: t(`asking.${value}`) })),
);

function save(): void {
  const settings = {
    rule: rule.value,
    direction: direction.value,
    ignoresForms: !asksForms.value,
    formHeadings: formCount > 1 ? [...headings.value] : [],
  };
  emit('save', tidySettings(settings));
  emit('close');
}
</script>

<template>
  <AppSheet :title="t('asking.title')" @close="emit('close')">
    <div class="grid gap-2xs">
      <TextField v-model="rule" :label="t('asking.rule')" :longest="LONGEST_RULE" @enter="save" />
      <p class="faint">{{ t('asking.ruleHint') }}</p>
    </div>
    <ChoiceGroup
      v-if="list.packed.includes('\t')"
      v-model="direction"
      :label="t('asking.direction')"
      :choices="directions"
    />
    <template v-if="formCount > 1">
      <SwitchRow v-model="asksForms" :label="t('asking.forms')" :hint="t('asking.formsHint')" />
      <TextField
        v-for="form in asksForms ? range(formCount) : []"
        :key="form"
        :model-value="headings[form] ?? ''"
        :label="t('asking.heading', { number: form + 1 })"
        :longest="LONGEST_NAME"
        @update:model-value="headings[form] = $event"
        @enter="save"
      />
    </template>
    <template #actions>
      <AppButton kind="primary" @click="save">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
