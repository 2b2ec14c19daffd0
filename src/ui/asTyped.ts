/** These attributes stop a phone from correcting or suggesting the word in a field. */
export const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
  writingsuggestions: 'false',
} as const;
