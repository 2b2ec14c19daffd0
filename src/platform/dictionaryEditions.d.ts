/** The dictionaries of this build, as `scripts/build/dictionaries.ts` made them. */
declare module 'virtual:dictionary-editions' {
  const editions: Record<'el' | 'en', { path: string; bytes: number; seal: number }>;
  export default editions;
}
