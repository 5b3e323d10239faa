import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target'] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['src/**/page/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['tests/browser/*.js', 'docs/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
