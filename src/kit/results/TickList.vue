<script setup lang="ts" generic="Item">
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { t } from './messages';

/** A box to tick for each item, which the slot draws. A long list is shown a page at a time. */
const { items } = defineProps<{ label: string; items: readonly Item[] }>();
const ticked = defineModel<readonly Item[]>({ required: true });

const PAGE = 100;
const shown = shallowRef(PAGE);

function toggle(item: Item): void {
  const next = new Set(ticked.value);
  if (!next.delete(item)) next.add(item);
  ticked.value = items.filter((each) => next.has(each));
}
</script>

<template>
  <div role="group" :aria-label="label">
    <div class="flex items-center justify-between ruled">
      <strong class="semibold">{{ label }}</strong>
      <AppButton kind="quiet" data-quick @click="ticked = ticked.length > 0 ? [] : items">
        {{ t(ticked.length > 0 ? 'tick.none' : 'tick.all') }}
      </AppButton>
    </div>
    <label
      v-for="(item, at) in items.slice(0, shown)"
      :key="at"
      class="flex tappable items-center gap-m ruled wrap-anywhere"
    >
      <input type="checkbox" :checked="ticked.includes(item)" @change="toggle(item)" />
      <slot :item />
    </label>
    <AppButton v-if="shown < items.length" class="w-full" kind="quiet" @click="shown += PAGE">
      {{ t('tick.more') }}
    </AppButton>
  </div>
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
