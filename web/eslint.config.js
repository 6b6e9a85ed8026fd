import js from '@eslint/js';
import globals from 'globals';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-restricted-properties': [
        'error',
        ...MARKUP.map((property) => ({ property, message: 'Names must stay text.' })),
      ],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['page/**', 'site/client/**'], languageOptions: { globals: globals.browser } },
  { files: ['site/workers/**'], languageOptions: { globals: globals.worker } },
  { files: ['site/builder/**'], languageOptions: { globals: globals.node } },
  // Parts of the tests run inside the page.
  { files: ['tests/**', 'site/benchmark.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
