<script setup lang="ts">
import { ArchiveRestore, Download } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { shallowRef } from 'vue';
import { t } from './messages';
import { downloadFile } from '@/platform/sharing';
import AppButton from '@/ui/AppButton.vue';
import { LARGEST_BACKUP_MB, makeBackup, readBackup, restore } from './backup';

const isBusy = shallowRef(false);
const report = shallowRef('');

async function run(job: () => Promise<string>): Promise<void> {
  if (isBusy.value) return;
  isBusy.value = true;
  report.value = await job();
  isBusy.value = false;
}

async function backUp(): Promise<string> {
  const { backup, isWhole } = await makeBackup();
  if (!isWhole && backup.games.length === 0) return t('backup.unavailable');
  const name = `tetradio-${new Date().toISOString().slice(0, 10)}.json`;
  downloadFile(new File([JSON.stringify(backup)], name, { type: 'application/json' }));
  return t(isWhole ? 'backup.saved' : 'backup.partial', {
    games: backup.games.length,
    lists: backup.lists.length,
  });
}

async function restoreFrom(file: File): Promise<string> {
  const backup = await readBackup(file);
  const restored = backup.ok ? await restore(backup.value) : backup;
  return restored.ok
    ? t('backup.restored', restored.value)
    : t(`backup.${restored.error}`, { limit: LARGEST_BACKUP_MB });
}

const picker = useFileDialog({ accept: '', multiple: false, reset: true });
picker.onChange((files) => {
  const file = files?.[0];
  if (file) void run(() => restoreFrom(file));
});
</script>

<template>
  <section>
    <h2>{{ t('backup.title') }}</h2>
    <p class="faint">{{ t('backup.about') }}</p>
    <div class="buttons">
      <AppButton :icon="Download" @click="run(backUp)">{{ t('backup.save') }}</AppButton>
      <AppButton :icon="ArchiveRestore" @click="picker.open()">{{ t('backup.restore') }}</AppButton>
    </div>
    <p class="report" role="status">{{ isBusy ? t('backup.working') : report }}</p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
}

h2 {
  font-size: 1.125rem;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
}

.buttons > * {
  flex: 1 1 auto;
}

.report:not(:empty) {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--highlight-wash);
}
</style>
