<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { range as upTo } from '@/core/lib/numbers';
import AppButton from '@/ui/AppButton.vue';
import StepperRow from '@/ui/StepperRow.vue';
import {
  enoughTries,
  faultInRange,
  LARGEST_NUMBER,
  MOST_TRIES,
  readWholeNumber,
  type Limits,
} from '../rules/levels';
import { customLimits } from './options';

defineProps<{ hasTries: boolean }>();
const emit = defineEmits<{ choose: [limits: Limits] }>();

const TRIES = upTo(MOST_TRIES).map((index) => index + 1);

const form = useTemplateRef<HTMLFormElement>('form');
const low = shallowRef(String(customLimits.value.low));
const high = shallowRef(String(customLimits.value.high));
const tries = shallowRef(customLimits.value.tries);
const range = computed(() => ({
  low: readWholeNumber(low.value),
  high: readWholeNumber(high.value),
}));
const fault = computed(() => faultInRange(range.value));

watch(range, () => {
  if (!fault.value) tries.value = enoughTries(range.value);
});
onMounted(() => form.value?.scrollIntoView({ block: 'nearest' }));

function submit(): void {
  if (fault.value) return;
  customLimits.value = { ...range.value, tries: tries.value };
  emit('choose', customLimits.value);
}
</script>

<template>
  <form ref="form" class="grid gap-s" @submit.prevent="submit">
    <div class="ends grid gap-s">
      <label class="semibold">
        {{ t('custom.from') }}
        <input v-model="low" class="field" inputmode="numeric" autocomplete="off" />
      </label>
      <label class="semibold">
        {{ t('custom.to') }}
        <input v-model="high" class="field" inputmode="numeric" autocomplete="off" />
      </label>
    </div>
    <StepperRow v-if="hasTries" v-model="tries" :label="card('tries')" :steps="TRIES" />
    <p class="faint" :class="{ fault }" role="status">
      {{
        fault
          ? t(`custom.${fault}`, { largest: LARGEST_NUMBER })
          : t('custom.enough', { count: enoughTries(range) })
      }}
    </p>
    <AppButton kind="primary" type="submit" :disabled="fault !== null">
      {{ t('custom.start') }}
    </AppButton>
  </form>
</template>

<style scoped>
form {
  scroll-margin: 16px;
}

.ends {
  grid-template-columns: 1fr 1fr;
}

.fault {
  color: var(--red);
}
</style>
