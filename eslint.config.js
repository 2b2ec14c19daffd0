import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import layers from './scripts/lint/layers.js';

const SOURCE = ['src/**/*.{ts,vue}', 'workers/**/*.ts', 'scripts/**/*.ts'];
const PURE = ['src/core/**', 'src/games/*/{rules,ai,art}/**', 'src/games/*/game.ts'];
const TYPED_ARRAY_CODE = ['src/games/*/{rules,ai}/**', 'src/core/**'];

/** Named functions with no return type. A composable's is inferred. */
const UNTYPED_FUNCTIONS = [
  'FunctionDeclaration[id.name!=/^use[A-Z]/]:not([returnType])',
  'VariableDeclarator[id.name!=/^use[A-Z]/]:not([id.typeAnnotation]) > :function:not([returnType])',
  'MethodDefinition[kind=/^(method|get)$/] > :function:not([returnType])',
];

export default defineConfig(
  globalIgnores(['dist', '.types', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-undef': 'off' } },
  {
    files: SOURCE,
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    plugins: { layers },
    rules: {
      'layers/one-way-imports': 'error',
      'no-restricted-syntax': [
        'error',
        ...UNTYPED_FUNCTIONS.map((selector) => ({ selector, message: 'Give the return type.' })),
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      ...vue.configs['no-layout-rules'].rules,
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      // The Content-Security-Policy blocks a static style attribute.
      'vue/no-static-inline-styles': 'error',
    },
  },
  {
    // ESLint cannot see the types that a .vue file exports; vue-tsc checks these files' imports.
    files: [
      'src/**/*.vue',
      'src/app/{main,router}.ts',
      'src/games/*/index.ts',
      'src/features/*/routes.ts',
    ],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['vue', 'vue-*', '@vueuse/*', 'comlink', 'idb'] },
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'self', 'localStorage', 'indexedDB', 'fetch'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'],
      ],
    },
  },
  {
    // Inner loops index arrays whose bounds they own; a check on each read would cost time.
    files: TYPED_ARRAY_CODE,
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
