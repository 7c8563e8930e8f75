'use strict'
// Whole screens, as the model reads them and as programs do.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { expectations } = require('../fixtures/renew.js')
const { compactUiXml, parseScreen } = require('../index.js')
const { fixture } = require('./support/files.js')

for (const { file, actual } of expectations()) {
  test(path.basename(file), () =>
    assert.equal(actual, fs.readFileSync(file, 'utf8'), 'if this is meant, run `npm run fixtures`'),
  )
}

test('in lean, a screen with nothing on it still says so', () => {
  assert.equal(
    compactUiXml('<node bounds="[0,0][9,9]"/>', { format: 'lean' }),
    '# blind: the app exposes nothing here; take a screenshot',
  )
})

test('parseScreen gives plain objects, with nothing cut or escaped', () => {
  const { rows, text, offscreen, ...rest } = parseScreen(fixture('webview'))
  assert.deepEqual(rest, { nodes: 32, package: 'com.example.browser' })
  assert.deepEqual(rows[5], {
    type: 'edit',
    label: '',
    context: 'Your email',
    id: 'news-email',
    point: [371, 1110],
    bounds: [42, 1050, 700, 1170],
    flags: ['EMPTY'],
  })
  assert.deepEqual([rows[3].type, rows[3].point], ['scroll', null])
  assert.equal(text.at(-1).text, '12,345 readers')
  assert.deepEqual(offscreen, ['Contact us', 'Privacy'])
  assert.match(parseScreen(fixture('dialog')).text[1].text, /deleted from \w+.*\.$/)
})
