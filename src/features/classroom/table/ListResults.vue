<script setup lang="ts">
import { Users } from '@lucide/vue';
import { computed, shallowRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@/kit/results/messages';
import { useResults } from '@/kit/results/resultStore';
import AppButton from '@/ui/AppButton.vue';
import { placeIn } from '../places';
import { readList } from '../reading';
import NewClassSheet from '../roster/NewClassSheet.vue';
import UnreadScreen from '../UnreadScreen.vue';
import HomeworkScreen from './HomeworkScreen.vue';

/** Shows a list's results that belong to no class, and leads to the classes that have had it. */
const { list, sender } = defineProps<{
  /** This is the list's id on this device, or its identity. */
  list: string;
  /** This is the code of a result that has just arrived. */
  sender: string;
}>();

const router = useRouter();
const reading = useResults(() => readList(list));
const found = computed(() => (reading.fault ? undefined : reading.lastValue));
const isMakingClass = shallowRef(false);

const onlyClass = computed(() => {
  if (!found.value || isMakingClass.value) return undefined;
  const { classes, view } = found.value;
  const isAlone = classes.length === 1 && view.roll.length === 0;
  return isAlone ? classes[0] : classes.find(({ codes }) => codes.includes(sender));
});

watchEffect(() => {
  const own = onlyClass.value;
  if (own) void router.replace(placeIn(own.id, { homework: own.homework }));
});
</script>

<template>
  <HomeworkScreen v-if="found && !onlyClass" :view="found.view">
    <div class="flex flex-wrap gap-xs">
      <AppButton
        v-for="{ id, name, homework } in found.classes"
        :key="id"
        :icon="Users"
        :to="placeIn(id, { homework })"
      >
        <bdi>{{ name }}</bdi>
      </AppButton>
      <AppButton v-if="found.view.roll.length > 0" :icon="Users" @click="isMakingClass = true">
        {{ t('roster.fromResults') }}
      </AppButton>
    </div>
    <NewClassSheet v-if="isMakingClass" :senders="found.view.roll" @close="isMakingClass = false" />
  </HomeworkScreen>
  <UnreadScreen v-else :job="reading" :refusal="found === null ? t('fault.missing') : undefined" />
</template>
