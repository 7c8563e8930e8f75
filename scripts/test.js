'use strict'
// npm test: Rust's tests, then the Node suite on each back end. With --node-only, nothing is built.

const fs = require('node:fs')
const path = require('node:path')
const { ROOT, run } = require('./cargo.js')

if (!process.argv.includes('--node-only')) {
  run(process.execPath, ['scripts/wasm.js', '--check'])
  if (!fs.existsSync(path.join(ROOT, 'node_modules', '@deepseek-ai'))) run('npm ci --include=dev', [], { shell: true })
  run('cargo', ['test', '--locked'])
  run(process.execPath, ['scripts/compile.js'])
}

const tests = fs.readdirSync(path.join(ROOT, '__test__')).filter((name) => name.endsWith('.test.js'))
for (const backend of ['native', 'wasm']) {
  console.log(`\nNode suite on the ${backend} back end`)
  run(process.execPath, ['--test', ...tests.map((name) => `__test__/${name}`)], {
    env: { ...process.env, DSH_COMPACT_UI_BACKEND: backend },
  })
}
