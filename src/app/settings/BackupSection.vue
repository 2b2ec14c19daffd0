<script setup lang="ts">
import { ArchiveRestore, Download, Share2 } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { shallowRef, useTemplateRef, watch } from 'vue';
import { ok, type Result } from '@/core/lib/result';
import { lastBackup } from '@/kit/results/resultStore';
import { isInstalledOnIos } from '@/platform/addresses';
import type { StorageFault } from '@/platform/database';
import { downloadFile, shareFile } from '@/platform/sharing';
import { isoDateOf } from '@/platform/today';
import { useJob, type JobContext } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { ask } from '@/ui/questions';
import { LARGEST_BACKUP_MB, makeBackup, readBackup } from '../backup/backup';
import type { Matches } from '../backup/matchPlayers';
import { findRemovals, forgetRemovals } from '../backup/removals';
import { planRestore, restore, type RestorePlan } from '../backup/restore';
import { t } from './messages';
import SamePlayerSheet from './SamePlayerSheet.vue';

const REPORTED = ['players', 'games', 'events', 'lists', 'results', 'teacherKeys'] as const;
const REMOVABLE = ['classes', 'pupils', 'assignments', 'results'] as const;
const limit = { limit: LARGEST_BACKUP_MB };

/** An installed iPhone app may drop a download, and its share sheet opens only straight from a tap. */
const toShare = shallowRef<File>();
/** This restore waits until the user has said who is who. */
const asking = shallowRef<RestorePlan>();

type Work = (context: JobContext) => Promise<string>;
const report = useJob(async (work: Work, context) => ok(await work(context)));

const note = useTemplateRef<HTMLElement>('note');
watch(
  () => report.value,
  (text) => text && note.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);

function run(work: Work): void {
  if (report.status === 'working') return;
  toShare.value = undefined;
  void report.run(work);
}

async function backUp(): Promise<string> {
  const made = await makeBackup();
  if (!made.ok) return t(`backup.${made.error}`, limit);
  const { content, isWhole, isConfidential, games, lists } = made.value;
  const name = `tetradio-${isoDateOf(Date.now())}.json`;
  const file = new File([content], name, { type: 'application/json' });
  if (isInstalledOnIos()) toShare.value = file;
  else downloadFile(file);
  if (isWhole && !toShare.value) lastBackup.value = Date.now();
  const state = !isWhole ? 'partial' : toShare.value ? 'ready' : 'saved';
  const text = t(`backup.${state}`, { games, lists });
  return isConfidential ? `${text} ${t('backup.confidential')}` : text;
}

async function send(file: File): Promise<void> {
  if (await shareFile(file)) lastBackup.value = Date.now();
}

async function restoreFrom(file: File, context: JobContext): Promise<string> {
  const backup = await readBackup(file);
  const plan = backup.ok ? await planRestore(backup.value) : backup;
  if (!plan.ok) return t(`backup.${plan.error}`, limit);
  if (plan.value.doubtful.length === 0) return carryOut(plan.value, context);
  asking.value = plan.value;
  return '';
}

function answer(plan: RestorePlan, matches: Matches): void {
  asking.value = undefined;
  run((context) => carryOut({ ...plan, matches }, context));
}

/** Only the teacher knows whether she removed a class on purpose, or is restoring to get it back. */
async function askAboutRemovals({ backup }: RestorePlan): Promise<Result<unknown, StorageFault>> {
  if (backup.version === 1) return ok(undefined);
  const removals = await findRemovals(backup);
  if (!removals.ok) return removals;
  const lines = REMOVABLE.flatMap((part) => {
    const count = removals.value[part].length;
    return count > 0 ? t(`removed.${part}`, { count }) : [];
  });
  const question = {
    title: t('removed.title'),
    message: t('removed.message', { things: lines.join(', ') }),
    confirm: t('removed.confirm'),
    refuse: t('removed.refuse'),
  };
  return lines.length > 0 && (await ask(question)) ? forgetRemovals(removals.value) : ok(undefined);
}

async function carryOut(plan: RestorePlan, { onProgress }: JobContext): Promise<string> {
  const asked = await askAboutRemovals(plan);
  const restored = asked.ok ? await restore(plan, onProgress) : asked;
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
  if (file) run((context) => restoreFrom(file, context));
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
    <p ref="note" class="report" role="status">
      {{ report.status === 'working' ? t('backup.working') : report.value }}
    </p>
    <progress
      v-if="report.status === 'working' && report.progress > 0"
      class="w-full"
      :value="report.progress"
      :aria-label="t('backup.working')"
    />
    <SamePlayerSheet
      v-if="asking"
      :matching="asking"
      @answered="answer(asking, $event)"
      @close="asking = undefined"
    />
    <AppButton v-if="toShare" kind="primary" :icon="Share2" @click="send(toShare)">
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
