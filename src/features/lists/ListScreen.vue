<script setup lang="ts">
import { Play, Presentation, Printer, Share2, Users } from '@lucide/vue';
import { computed, inject, shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { t as memory } from '@/kit/progress/messages';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import { useProgress } from '@/kit/progress/useProgress';
import { GAME_CARDS } from '@/kit/session/gameCard';
import { t as results } from '@/kit/results/messages';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { builtInList } from '@/kit/lists/builtInLists';
import { isStored } from '@/kit/lists/library';
import { wordCountText } from '@/kit/lists/wording';
import ListEntries from './ListEntries.vue';
import ListMenu from './ListMenu.vue';
import ShareListSheet from '@/kit/results/ShareListSheet.vue';
import { useOpenList } from '@/kit/lists/useOpenList';

const { id } = defineProps<{ id: string }>();

const games = inject(GAME_CARDS, []).filter((card) => card.listUse);

const open = useOpenList(() => id);
const list = computed(() => open.list);
const progress = useProgress(() => list.value);
const builtIn = computed(() => builtInList(list.value?.id ?? ''));
const isSharing = shallowRef(false);
</script>

<template>
  <ScreenFrame :title="list?.name ?? t('title')" parent="/lists" layout="game">
    <template v-if="list" #tools>
      <AppButton
        kind="quiet"
        :icon="Printer"
        :label="t('list.print')"
        :to="{ path: '/print', query: { list: id } }"
      />
      <ListMenu :open :list :is-editable="isStored(list.id)" />
    </template>
    <div v-if="list" :key="list.id" class="list flex flex-1 flex-col">
      <ListEntries class="min-w-0 flex-1" :open="open" :progress :is-editable="isStored(list.id)" />
      <div v-if="open.lines.length > 0" class="uses flex flex-wrap gap-2xs">
        <ProgressBar class="whole" :counts="progress.counts" />
        <p class="faint whole">
          {{ wordCountText(open.lines.length) }} · {{ t(`language.${list.language}`) }}
          <template v-if="progress.counts">
            · {{ memory('counts', { ...progress.counts }) }}
          </template>
          <template v-if="builtIn && builtIn.kind !== 'classic'">
            · {{ t('list.modelWritten') }}
          </template>
        </p>
        <AppButton
          v-for="game in games"
          :key="game.id"
          :class="game.listUse === 'homework' ? 'whole' : 'tile flex-col text-xs'"
          :kind="game.listUse === 'homework' ? 'primary' : 'outline'"
          :icon="game.listUse === 'homework' ? Play : undefined"
          :to="{ path: `/${game.id}`, query: { list: id } }"
        >
          <component :is="game.picture" v-if="game.listUse !== 'homework'" aria-hidden="true" />
          {{ game.title() }}
        </AppButton>
        <div class="whole flex flex-wrap">
          <AppButton kind="quiet" :icon="Share2" @click="isSharing = true">
            {{ t('share.title') }}
          </AppButton>
          <AppButton kind="quiet" :icon="Users" :to="{ path: '/class', query: { list: id } }">
            {{ t('homework.class') }}
          </AppButton>
          <AppButton
            kind="quiet"
            :icon="Presentation"
            :label="results('projector')"
            :to="{ path: '/projector', query: { list: id } }"
          />
        </div>
      </div>
      <ShareListSheet
        v-if="isSharing"
        :list="list"
        :worker="open.worker"
        @close="isSharing = false"
      />
    </div>
    <EmptyState v-else-if="open.loading.fault" :message="t(`fault.${open.loading.fault}`)">
      <AppButton v-if="open.loading.fault === 'unreadable'" @click="open.loading.retry">
        {{ common('retry') }}
      </AppButton>
      <AppButton to="/lists">{{ t('title') }}</AppButton>
    </EmptyState>
    <BusyNote v-else :label="common('loading')" />
  </ScreenFrame>
</template>

<style scoped>
.list {
  width: min(100%, 56rem);
  gap: var(--space-s) var(--space-m);
  margin: 0 auto;
  padding: var(--space-s) var(--space-m) var(--space-m);
}

.uses {
  align-content: start;
}

.uses .button {
  flex-grow: 1;
  padding-inline: var(--space-2xs);
}

.uses > .tile {
  gap: 0;
  padding-inline: 0;
  border-color: var(--rule);
}

.tile > svg {
  height: 26px;
}

.uses > .whole {
  flex-basis: 100%;
}

@container screen (min-width: 34rem) {
  .list {
    flex-direction: row;
  }

  .uses {
    width: 18.5rem;
  }
}
</style>
