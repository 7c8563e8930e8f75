'use strict'
// The docs say what the product does.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { compactUiXml } = require('../index.js')
const { cli } = require('./support/command.js')
const { ROOT, fixture } = require('./support/files.js')

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')

test("the READMEs' screen is real output", () => {
  for (const readme of ['README.md', 'README.zh-CN.md'])
    assert.ok(read(readme).includes(compactUiXml(fixture('settings'))), readme)
})

test('troubleshooting covers every error code', () => {
  const sources = [
    'dump/fault.rs',
    'device/link/failure.rs',
    'device/steps/failure.rs',
    'device/plan/read.rs',
    'api/refusal.rs',
    'api/screens.rs',
  ].map((file) => read(`src/${file}`))
  const codes = new Set(sources.join('').match(/(?<=(?<!contains\()")[A-Z_]{4,}(?=")/g))
  assert.deepEqual(
    read('docs/troubleshooting.md')
      .match(/(?<=^\|[^|]*`)[A-Z_]+(?=`)/gm)
      .sort(),
    [...codes].sort(),
  )
})

test('every flag in a help text is in its page', () => {
  for (const [args, page] of [
    [['--help'], 'docs/cli.md'],
    [['patch', '--help'], 'docs/dsh.md'],
  ]) {
    for (const flag of cli(args).stdout.match(/--(?!help)[a-z-]+/g)) assert.ok(read(page).includes(flag), flag)
  }
})
