<script setup lang="ts">
import type { Mark } from '@/core/marking/marking';
import { t } from './messages';
import { remarkOn } from './remarks';

/** What was written, with the wrong letters struck out and the right ones over them in red. */
defineProps<{ mark: Mark; lang?: string }>();

const visible = (text: string): string => (text === ' ' ? '␣' : text);
</script>

<template>
  <div class="correction grid text-center">
    <p class="faint caption">{{ t('youWrote') }}</p>
    <p class="written text-blue wrap-anywhere" :lang translate="no" data-testid="correction">
      <template v-for="({ typed, wanted, slip }, place) in mark.pieces" :key="place">
        <del v-if="slip === 'word'">{{ typed }}</del>
        <span v-else-if="slip" class="slip flex-col items-center">
          <ins aria-hidden="true">{{ visible(wanted) }}</ins>
          <del v-if="typed">{{ visible(typed) }}</del>
          <span v-else class="text-red" aria-hidden="true">^</span>
        </span>
        <template v-else>{{ typed }}</template>
      </template>
    </p>
    <p class="remark text-red text-l semibold">{{ remarkOn(mark) }}</p>
  </div>
</template>

<style scoped>
.correction {
  justify-items: center;
}

.written {
  font-size: var(--word-size, var(--text-2xl));
  font-weight: 500;
  line-height: 1.1;
  white-space: pre-wrap;
}

.slip {
  display: inline-flex;
  vertical-align: bottom;
  white-space: pre;
}

ins {
  color: var(--red);
  font-size: var(--text-smaller);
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

.remark {
  margin-top: var(--space-2xs);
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
