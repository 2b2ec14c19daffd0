<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { isFilled } from '@/core/importer/cells';
import type { Preview } from '@/core/importer/preview';
import type { PageLine, Role } from '@/core/importer/reading';
import { range } from '@/core/lib/numbers';
import { t } from '../messages';
import PagePiece from './PagePiece.vue';
import RolePicker from './RolePicker.vue';
import type { ImportHandle } from './useImport';

/** Her own page, on which a tap says what a piece is. */
const { handle, preview } = defineProps<{ handle: ImportHandle; preview: Preview }>();

interface Tapped {
  readonly line: PageLine;
  readonly piece: number;
  readonly button: HTMLElement;
  /** The picker stands under the heads of the columns, and not under the line. */
  readonly isHead: boolean;
}

const tapped = shallowRef<Tapped>();

const isCells = ({ pieces, gaps }: PageLine): boolean => pieces.length > 1 && !gaps;

/** The rows of a table stand together, with those of its columns that hold anything. */
const blocks = computed(() => {
  const groups: PageLine[][] = [];
  for (const line of preview.page) {
    const last = groups.at(-1)?.at(-1);
    const isSameTable =
      last && isCells(last) && (last.shape === line.shape || last.kind === 'header');
    if (isSameTable && isCells(line)) groups.at(-1)?.push(line);
    else groups.push([line]);
  }
  return groups.map((lines) => {
    const width = Math.max(...lines.map(({ pieces }) => pieces.length));
    const columns = range(width).filter((at) => lines.some(({ pieces }) => isFilled(pieces[at])));
    // A column's head stands for its cell in the widest row.
    const rows = lines.filter(({ kind }) => kind === 'row');
    return { lines, columns, model: rows.find(({ pieces }) => pieces.length === width) ?? rows[0] };
  });
});

const isOpen = (line: PageLine, piece?: number, isHead = false): boolean =>
  tapped.value?.line.number === line.number &&
  tapped.value.isHead === isHead &&
  (piece ?? tapped.value.piece) === tapped.value.piece;

function tap(event: Event, line: PageLine, piece: number, isHead = false): void {
  if (preview.mode === 'words') handle.pick(line.pieces[piece] ?? '');
  else if (preview.mode === 'sentences')
    handle.correct(line, piece, line.roles[piece] === 'word' ? 'none' : 'word', true);
  else if (isOpen(line, piece, isHead)) tapped.value = undefined;
  else tapped.value = { line, piece, isHead, button: event.currentTarget as HTMLElement };
}

function choose(role: Role): void {
  if (!tapped.value) return;
  const { line, piece, button } = tapped.value;
  tapped.value = undefined;
  button.focus();
  if (role !== line.roles[piece]) handle.correct(line, piece, role);
}

const chosen = computed(() => tapped.value?.line.roles[tapped.value.piece] ?? 'none');
</script>

<template>
  <div class="page bg-card" :class="preview.mode" role="group" :aria-label="t('page.title')">
    <template v-for="{ lines, columns, model } in blocks" :key="lines[0]!.number">
      <div v-if="isCells(lines[0]!)" class="table">
        <div class="cells grid" :style="{ '--columns': columns.length }">
          <template v-if="model">
            <button
              v-for="(at, place) in columns"
              :key="at"
              type="button"
              class="head tappable bg-blue-wash text-s text-blue text-start semibold"
              :aria-label="
                t('page.column', {
                  number: place + 1,
                  role: t(`role.${model.roles[at] ?? 'none'}`),
                })
              "
              :aria-expanded="isOpen(model, at, true)"
              @click="tap($event, model, at, true)"
            >
              {{ t(`role.${model.roles[at] ?? 'none'}`) }} ▾
            </button>
            <RolePicker
              v-if="isOpen(model, undefined, true)"
              :key="`picker ${tapped?.piece}`"
              :chosen
              @choose="choose"
            />
          </template>
          <template v-for="line in lines" :key="line.number">
            <template v-for="at in columns" :key="at">
              <PagePiece
                v-if="isFilled(line.pieces[at])"
                :text="line.pieces[at]"
                :part="line.roles[at]!"
                :data-place="`${line.number} ${at}`"
                :aria-expanded="isOpen(line, at)"
                @click="tap($event, line, at)"
              />
              <span v-else />
            </template>
            <RolePicker v-if="isOpen(line)" :key="tapped?.piece" :chosen @choose="choose" />
          </template>
        </div>
      </div>
      <div v-for="line in isCells(lines[0]!) ? [] : lines" :key="line.number" class="line">
        <template v-for="(piece, at) in line.pieces" :key="at">
          <PagePiece
            v-if="isFilled(piece)"
            :text="piece"
            :part="line.roles[at]!"
            :data-place="`${line.number} ${at}`"
            :aria-expanded="preview.mode === 'lines' ? isOpen(line, at) : undefined"
            :aria-pressed="preview.mode === 'lines' ? undefined : line.roles[at] === 'word'"
            @click="tap($event, line, at)"
          />
          <span class="text-faint">{{ line.gaps?.[at] }}</span>
        </template>
        <RolePicker v-if="isOpen(line)" :key="tapped?.piece" :chosen @choose="choose" />
      </div>
    </template>
    <p v-if="preview.hiddenLines > 0" class="faint">
      {{
        preview.mode === 'lines'
          ? t('page.moreLines', { count: preview.hiddenLines })
          : t('page.moreText')
      }}
    </p>
  </div>
</template>

<style scoped>
.page {
  padding-inline: var(--space-xs);
  border-left: 2px solid var(--red);
}

.line,
.table {
  border-bottom: 1px solid var(--rule);
}

.lines .piece {
  min-width: var(--target);
}

.words .piece :deep(.none) {
  padding: 0;
  color: var(--text);
}

.table {
  container-type: inline-size;
  overflow-x: auto;
}

.cells {
  column-gap: var(--space-2xs);
  grid-template-columns: repeat(var(--columns), minmax(6.5rem, 1fr));
}

.head {
  padding-inline: var(--space-xs);
}

.cells > .roles {
  position: sticky;
  left: 0;
  width: 100cqw;
  grid-column: 1 / -1;
}
</style>
