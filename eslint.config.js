'use strict'

const js = require('@eslint/js')
const globals = require('globals')

module.exports = [
  { ignores: ['target', 'dist', 'fuzz'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: ['error', 'smart'], 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['**/*.js'], ignores: ['fixtures/plugin/*'], languageOptions: { sourceType: 'commonjs' } },
]
