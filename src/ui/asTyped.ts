/** For `v-bind` on a field for words, which a phone must neither correct nor give away. */
export const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
  writingsuggestions: 'false',
} as const;
