<script setup lang="ts">
import { Printer, RefreshCw, SlidersHorizontal } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { language } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { firstThemeId } from '@/kit/lists/builtInLists';
import AppButton from '@/ui/AppButton.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { t } from './messages';
import PaperStack from './paper/PaperStack.vue';
import PrintOptions from './PrintOptions.vue';
import PrintPreview from './PrintPreview.vue';
import { SHEET_KINDS } from '@/core/sheets/sheet';
import { kind, usePrintout } from './usePrintout';

const [route, router] = [useRoute(), useRouter()];
const listId = computed({
  get: () => String(route.query.list ?? firstThemeId(language.value)),
  set: (list) => void router.replace({ query: { list } }),
});
const printout = usePrintout(() => listId.value);
const isChoosing = shallowRef(false);

const kinds = computed(() => SHEET_KINDS.map((value) => ({ value, label: t(`kind.${value}`) })));
const print = (): void => window.print();
</script>

<template>
  <ScreenFrame :title="printout.open.list?.name ?? t('title')" parent="/lists" layout="game">
    <div class="desk grid h-full flex-none">
      <ChoiceGroup v-model="kind" class="kinds" :label="t('sheet')" :choices="kinds" />
      <PrintPreview class="preview" :printout />
      <div class="actions flex flex-wrap gap-xs">
        <AppButton :icon="SlidersHorizontal" @click="isChoosing = true">
          {{ common('options') }}
        </AppButton>
        <AppButton :icon="RefreshCw" :disabled="!printout.canVary" @click="printout.another">
          {{ t('another') }}
        </AppButton>
        <AppButton kind="primary" :icon="Printer" :disabled="!printout.isReady" @click="print">
          {{ t('print') }}
        </AppButton>
      </div>
    </div>
    <PrintOptions v-if="isChoosing" v-model="listId" :printout @close="isChoosing = false" />
  </ScreenFrame>
  <PaperStack :printout />
</template>

<style scoped>
.desk {
  grid-template: 'kinds' auto 'preview' minmax(8rem, 1fr) 'actions' auto / minmax(0, 1fr);
}

.desk > .kinds {
  grid-area: kinds;
  margin: var(--space-xs) var(--space-s) var(--space-s);
}

.preview {
  grid-area: preview;
}

.actions {
  grid-area: actions;
  padding: var(--space-s) var(--space-s);
}

.actions > .button {
  flex: 1 1 auto;
  gap: var(--space-2xs);
  padding-inline: var(--space-xs);
}

@container screen (max-width: 24rem) {
  .actions > .outline :deep(svg) {
    display: none;
  }
}

@container screen (min-width: 34rem) and (aspect-ratio > 1) {
  .desk {
    grid-template: 'kinds preview' auto 'actions preview' minmax(0, 1fr) / min(19rem, 50%) minmax(
        0,
        1fr
      );
  }

  .actions {
    align-content: start;
  }

  .actions > .primary {
    flex-basis: 100%;
  }
}
</style>
