<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../messages';
import { BODY_HEIGHT, ROW } from '@/core/sheets/paper';
import type { TableBody } from '@/core/sheets/sheet';

const { body, isKey } = defineProps<{ body: TableBody; isKey: boolean }>();

/** A few rows spread out, to give a young hand more room. */
const height = computed(() =>
  Math.min(BODY_HEIGHT - 1, ROW.heading + body.rows.length * (isKey ? ROW.toWrite : ROW.most)),
);
</script>

<template>
  <table class="w-full flex-none" :class="{ key: isKey }" :style="{ height: `${height}mm` }">
    <thead>
      <tr :style="{ height: `${ROW.heading}mm` }">
        <td :style="{ width: `${ROW.number}mm` }" />
        <th v-for="{ name, width } in body.columns" :key="name" :style="{ width: `${width}mm` }">
          {{ t(`paper.column.${name}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ number, cells } in body.rows" :key="number">
        <th scope="row">{{ number }}</th>
        <td
          v-for="({ text, gap, note, prompt }, at) in cells"
          :key="at"
          :class="body.columns[at]?.name"
          translate="no"
        >
          <p v-if="prompt" class="prompt">{{ t(`paper.${prompt}`) }}</p>
          <p v-else class="text">
            <span>{{ text }}</span>
            <span v-if="gap" class="gap">{{ isKey ? gap.hidden : '' }}</span>
            <span>{{ gap?.after }}</span>
          </p>
          <p v-if="note" class="note">{{ note }}</p>
        </td>
        <td v-for="{ name } in body.columns.slice(cells.length)" :key="name" class="blank" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-spacing: 0;
  table-layout: fixed;
}

tr {
  break-inside: avoid;
}

th,
td {
  padding: 0.4mm 2mm;
  text-align: start;
}

thead :is(th, td) {
  border-bottom: 0.35mm solid;
  font-family: var(--font-hand);
  font-weight: 500;
}

tbody :is(th, td) {
  border-bottom: 0.15mm solid #bbb;
}

tbody th {
  padding-inline: 0;
  font-size: var(--print-s);
}

/* The line stands clear of the row's own rule, and of the line beside it. */
.blank {
  position: relative;
}

.blank::after {
  position: absolute;
  inset: auto 2mm 22%;
  border-bottom: 0.25mm solid;
  content: '';
}

:is(.gapped, .look) .text {
  font-size: var(--print-m);
  font-weight: 600;
}

.gap {
  display: inline-block;
  width: 8mm;
  margin-inline: 0.4mm;
  border-bottom: 0.3mm solid;
}

.key .gap {
  display: inline;
  margin: 0;
  font-weight: 800;
}

.note,
.prompt {
  font-size: var(--text-smaller);
  line-height: calc(0.8 * var(--line));
}
</style>
