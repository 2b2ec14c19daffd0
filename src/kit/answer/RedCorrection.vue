<script setup lang="ts">
import type { Mark } from '@/core/marking/marking';
import { t } from './messages';
import { remarkOn } from './remarks';

/** What was written, with the wrong letters struck out and the right ones over them in red. */
defineProps<{ mark: Mark; lang?: string }>();

const visible = (text: string): string => (text === ' ' ? '␣' : text);
</script>

<template>
  <div class="correction">
    <p class="faint caption">{{ t('youWrote') }}</p>
    <p class="written" :lang translate="no" data-testid="correction">
      <template v-for="({ typed, wanted, slip }, place) in mark.pieces" :key="place">
        <del v-if="slip === 'word'">{{ typed }}</del>
        <span v-else-if="slip" class="slip">
          <ins aria-hidden="true">{{ visible(wanted) }}</ins>
          <del v-if="typed">{{ visible(typed) }}</del>
          <span v-else class="caret" aria-hidden="true">^</span>
        </span>
        <template v-else>{{ typed }}</template>
      </template>
    </p>
    <p class="remark">{{ remarkOn(mark) }}</p>
  </div>
</template>

<style scoped>
.correction {
  display: grid;
  justify-items: center;
  text-align: center;
}

.written {
  color: var(--blue);
  font-size: var(--word-size, 1.75rem);
  font-weight: 500;
  line-height: 1.1;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.slip {
  display: inline-flex;
  flex-direction: column;
  align-items: center;
  vertical-align: bottom;
  white-space: pre;
}

ins {
  color: var(--red);
  font-size: 0.8em;
  font-weight: 700;
  text-decoration: none;
  animation: ink 0.5s 0.2s backwards;
}

del {
  text-decoration: line-through 0.08em var(--red);
}

.slip del {
  background: linear-gradient(to top left, transparent 47%, var(--red) 48% 52%, transparent 53%);
  color: var(--red);
  text-decoration: none;
}

.caret {
  color: var(--red);
}

.remark {
  margin-top: 4px;
  color: var(--red);
  font-size: 1.125rem;
  font-weight: 600;
  text-wrap: balance;
}

@keyframes ink {
  from {
    clip-path: inset(0 100% 0 0);
  }
  to {
    clip-path: inset(0);
  }
}
</style>
