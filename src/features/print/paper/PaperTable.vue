<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../messages';
import { BODY_HEIGHT, ROW } from '@/core/sheets/paper';
import type { TableBody } from '@/core/sheets/sheet';
import { ruleHeight } from '@/core/sheets/table';

const { body, isKey } = defineProps<{ body: TableBody; isKey: boolean }>();

/** A few rows spread out, to give a young hand more room. Ruled lines keep their own spacing. */
const height = computed(() => {
  if (body.rows.some(({ ruledLines }) => ruledLines)) return undefined;
  const spread = ROW.heading + body.rows.length * (isKey ? ROW.toWrite : ROW.most);
  return `${Math.min(BODY_HEIGHT - 1 - ruleHeight(body.rule), spread)}mm`;
});
const hasColumns = computed(() => body.rows.some(({ ruledLines }) => !ruledLines));
</script>

<template>
  <p v-if="body.rule" class="rule semibold" translate="no">{{ body.rule }}</p>
  <table class="w-full flex-none" :class="{ key: isKey }" :style="{ height }">
    <thead>
      <tr :style="{ height: `${ROW.heading}mm` }">
        <td :style="{ width: `${ROW.number}mm` }" />
        <component
          :is="hasColumns ? 'th' : 'td'"
          v-for="({ name, width, heading }, at) in body.columns"
          :key="at"
          :style="{ width: `${width}mm` }"
        >
          {{ hasColumns ? heading || t(`paper.column.${name}`) : '' }}
        </component>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ number, cells, ruledLines } in body.rows"
        :key="number"
        :class="{ across: ruledLines }"
        :style="{
          height: `${isKey ? ROW.toRead : body.type === 'test' ? ROW.toAnswer : ROW.toWrite}mm`,
        }"
      >
        <th scope="row">{{ number }}</th>
        <td
          v-for="({ text, gap, note, prompt, isLine }, at) in cells"
          :key="at"
          :class="[body.columns[at]?.name, { blank: isLine }]"
          :colspan="ruledLines && body.columns.length"
          translate="no"
        >
          <p class="text">
            <span>{{ text }}</span>
            <span v-if="gap" class="gap">{{ isKey ? gap.hidden : '' }}</span>
            <span>{{ gap?.after }}</span>
            <span v-if="prompt" class="prompt">{{ ' ' + t(`paper.${prompt}`) }}</span>
          </p>
          <p v-if="note" class="note">{{ note }}</p>
          <div
            v-for="line in ruledLines ?? 0"
            :key="line"
            class="line"
            :style="{ height: `${ROW.ruled}mm` }"
          />
        </td>
        <td
          v-if="!ruledLines && cells.length < body.columns.length"
          :colspan="body.columns.length - cells.length"
        />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.rule {
  margin-bottom: 1.5mm;
  padding: 1.2mm 3mm;
  border: 0.3mm solid;
  border-radius: 2mm;
}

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

.across > * {
  padding-bottom: 3mm;
  vertical-align: baseline;
}

.line {
  border-bottom: 0.25mm solid;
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
