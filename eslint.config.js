import js from '@eslint/js';
import globals from 'globals';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['**/target/', '.venv/', 'dist/'] },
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
  { files: ['crates/oxo-web/page/**'], languageOptions: { globals: globals.browser } },
  { files: ['crates/oxo-site/workers/**'], languageOptions: { globals: globals.worker } },
  // Parts of the tests run inside the page.
  { files: ['crates/oxo-web/browser-tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
