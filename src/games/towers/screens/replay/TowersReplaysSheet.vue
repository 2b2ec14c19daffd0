<script setup lang="ts">
import { Play } from '@lucide/vue';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import AppSheet from '@/ui/AppSheet.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import MenuRow from '@/ui/MenuRow.vue';
import type { Category } from '../saving';
import { useFinishedGames } from '../useFinishedGames';

const emit = defineEmits<{ watch: [id: string]; close: [] }>();

const MOST_LISTED = 20;
const games = useFinishedGames();

const when = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<template>
  <AppSheet :title="t('replay.list')" @close="emit('close')">
    <BusyNote v-if="!games" :label="common('loading')" />
    <EmptyState v-else-if="!games.ok" :message="common('saving.unreadable')" />
    <EmptyState v-else-if="games.value.length === 0" :message="t('replay.none')" />
    <div v-else>
      <MenuRow
        v-for="{ id, result, category, time } in games.value.slice(0, MOST_LISTED)"
        :key="id"
        :icon="Play"
        :hint="`${card(category as Category)}, ${when(time)}`"
        @click="emit('watch', id)"
      >
        {{ t(`results.${result}`) }}
      </MenuRow>
    </div>
  </AppSheet>
</template>
