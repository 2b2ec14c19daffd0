<script setup lang="ts">
import { ArchiveRestore, Download, Share2 } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { shallowRef } from 'vue';
import { ok } from '@/core/lib/result';
import { isInstalledOnIos } from '@/platform/addresses';
import { downloadFile, shareFile } from '@/platform/sharing';
import { isoDateOf } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { LARGEST_BACKUP_MB, makeBackup, readBackup, restore } from '../backup/backup';
import { t } from './messages';

const REPORTED = ['players', 'games', 'events', 'lists', 'results'] as const;
const limit = { limit: LARGEST_BACKUP_MB };

/** An installed iPhone app may drop a download, and its share sheet opens only straight from a tap. */
const toShare = shallowRef<File>();
const report = useJob(async (work: () => Promise<string>) => ok(await work()));

function run(work: () => Promise<string>): void {
  if (report.status === 'working') return;
  toShare.value = undefined;
  void report.run(work);
}

async function backUp(): Promise<string> {
  const made = await makeBackup();
  if (!made.ok) return t(`backup.${made.error}`, limit);
  const { content, isWhole, games, lists } = made.value;
  const name = `tetradio-${isoDateOf(Date.now())}.json`;
  const file = new File([content], name, { type: 'application/json' });
  if (isInstalledOnIos()) toShare.value = file;
  else downloadFile(file);
  if (!isWhole) return t('backup.partial', { games });
  return t(toShare.value ? 'backup.ready' : 'backup.saved', { games, lists });
}

async function restoreFrom(file: File): Promise<string> {
  const backup = await readBackup(file);
  const restored = backup.ok ? await restore(backup.value) : backup;
  if (!restored.ok) return t(`backup.${restored.error}`, limit);
  const lines = REPORTED.flatMap((part) => {
    const { added = 0, updated = 0 } = restored.value[part] ?? {};
    return added + updated > 0 ? t(`backup.changes.${part}`, { added, updated }) : [];
  });
  return [t('backup.restored'), ...(lines.length > 0 ? lines : [t('backup.nothingNew')])].join(' ');
}

const picker = useFileDialog({ accept: '', multiple: false, reset: true });
picker.onChange((files) => {
  const file = files?.[0];
  if (file) run(() => restoreFrom(file));
});
</script>

<template>
  <section class="flex flex-col gap-s">
    <h2 class="text-l">{{ t('backup.title') }}</h2>
    <p class="faint">{{ t('backup.about') }}</p>
    <div class="buttons flex flex-wrap gap-s">
      <AppButton :icon="Download" @click="run(backUp)">{{ t('backup.save') }}</AppButton>
      <AppButton :icon="ArchiveRestore" @click="picker.open()">{{ t('backup.restore') }}</AppButton>
    </div>
    <p class="report" role="status">
      {{ report.status === 'working' ? t('backup.working') : report.value }}
    </p>
    <AppButton v-if="toShare" kind="primary" :icon="Share2" @click="shareFile(toShare)">
      {{ t('backup.share') }}
    </AppButton>
  </section>
</template>

<style scoped>
.buttons > * {
  flex: 1 1 auto;
}

.report:not(:empty) {
  padding: var(--space-s) var(--space-m);
  border-radius: var(--radius);
  background: var(--highlight-wash);
}
</style>
