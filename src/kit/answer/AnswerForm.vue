<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { isInOtherAlphabet, LONGEST_ANSWER } from '@/core/marking/marking';
import { hasGreek } from '@/core/words/alphabet';
import { languageOfWord } from '@/core/words/articles';
import type { Conventions } from '@/core/marking/conventions';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import AppButton from '@/ui/AppButton.vue';
import { AS_TYPED } from '@/ui/asTyped';
import AnswerKeys from './AnswerKeys.vue';
import { usesOwnKeys } from './options';
import { t } from './messages';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The boxes of one answer. An empty one, or one typed in the wrong alphabet, is not handed in. */
const { boxes, conventions } = defineProps<{
  /** `right` is only looked at for its alphabet. A heading is shown in the box until it is written in. */
  boxes: readonly { right: string; heading?: string }[];
  conventions: Conventions;
  isSentence?: boolean;
  /** What its button says, if not "Check". */
  action?: string;
}>();
const emit = defineEmits<{ submit: [texts: string[]] }>();

const form = useTemplateRef<HTMLFormElement>('form');
const fault = shallowRef<string>();
const isTouch = useMediaQuery('(pointer: coarse)');
const hasKeys = computed(() => isTouch.value && usesOwnKeys.value);
const language = computed(() => languageOfWord(boxes[0]?.right ?? '', conventions.language));

// The texts are read from the elements: v-model would lack what a soft keyboard is still composing.
const fields = (): Field[] => [...(form.value?.querySelectorAll<Field>('.field') ?? [])];
let active: Field | undefined;

function noteFocus({ target }: FocusEvent): void {
  active = fields().find((field) => field === target);
}

function write(text: string, eraseBack = 0): void {
  const field = active ?? fields()[0];
  if (!field || field.value.length + text.length > LONGEST_ANSWER) return;
  if (document.activeElement !== field) field.focus();
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  field.setRangeText(text, start === end ? Math.max(0, start - eraseBack) : start, end, 'end');
  // Only typing makes a browser follow the caret.
  if (field.value.length > 12 && field.selectionEnd === field.value.length)
    field.scrollTo(1e4, 1e4);
}

function submit(): void {
  const all = fields();
  const texts = all.map(({ value }) => value.trim());
  const stray = texts.findIndex((text, place) =>
    isInOtherAlphabet(text, boxes[place]?.right ?? ''),
  );
  fault.value =
    stray < 0 ? undefined : t(hasGreek(texts[stray] ?? '') ? 'keyboard.latin' : 'keyboard.greek');
  // A form that the pupil doesn't know may be left empty, by going on from the last box.
  const current = active ? all.indexOf(active) : 0;
  const nextEmpty = all.find((_, place) => place > current && !texts[place]);
  (all[stray] ?? nextEmpty ?? active)?.focus();
  if (stray < 0 && !nextEmpty && texts.some(Boolean)) emit('submit', texts);
}

const focus = (): void =>
  void nextTick(() => (active ?? fields()[0])?.focus({ preventScroll: true }));
onMounted(focus);

function space(): void {
  if (!fields()[0]?.value.endsWith(' ')) write(' ');
}

defineExpose({ focus, space });
</script>

<template>
  <form ref="form" class="flex flex-wrap gap-2xs" autocomplete="off" @submit.prevent="submit">
    <p class="w-full text-red" role="alert">{{ fault }}</p>
    <div class="boxes flex flex-wrap gap-2xs">
      <component
        :is="isSentence ? 'textarea' : 'input'"
        v-for="({ heading }, place) in boxes"
        :key="place"
        v-bind="AS_TYPED"
        class="field min-w-0 text-blue semibold"
        :class="isSentence ? 'text-l' : 'text-xl text-center'"
        :lang="LANGUAGE_FACTS[language].tag"
        :aria-label="heading ?? t(isSentence ? 'task.sentence' : 'label')"
        :placeholder="heading"
        :maxlength="LONGEST_ANSWER"
        :inputmode="hasKeys ? 'none' : undefined"
        :enterkeyhint="place + 1 < boxes.length ? 'next' : 'done'"
        @focus="noteFocus"
        @keydown.enter="!$event.isComposing && ($event.preventDefault(), submit())"
      />
    </div>
    <AnswerKeys
      v-if="hasKeys"
      class="w-full"
      :language
      :list-letters="conventions.keys"
      @write="write"
      @erase="write('', 1)"
    >
      <button class="enter semibold" type="submit">{{ action ?? t('check') }}</button>
    </AnswerKeys>
    <template v-else>
      <!-- A press that took the focus would close the phone's keyboard. -->
      <AppButton class="check" kind="primary" type="submit" @mousedown.prevent>
        {{ action ?? t('check') }}
      </AppButton>
      <div
        v-if="conventions.keys"
        class="flex w-full flex-wrap justify-center gap-2xs"
        translate="no"
        data-quick
        @mousedown.prevent
      >
        <AppButton v-for="key in conventions.keys" :key @click="write(key)">{{ key }}</AppButton>
      </div>
    </template>
  </form>
</template>

<style scoped>
.boxes {
  flex: 99 1 9rem;
}

.field {
  flex: 1 1 8rem;
  padding-block: var(--space-2xs);
  /* The usual green would say that it is right. */
  outline-color: var(--blue);
  resize: none;
}

.field::placeholder {
  font-size: var(--text-s);
  font-weight: 400;
}

textarea {
  height: clamp(3.6rem, 17cqh, 8rem);
  line-height: 1.3;
}

.check {
  flex: 1 1 auto;
}

.enter {
  min-width: 0;
  flex: 3.4 1 0;
  margin: 3px 2px;
  border-radius: 7px;
  background: var(--blue);
  color: var(--on-ink);
  font-size: var(--text-smaller);
}
</style>
