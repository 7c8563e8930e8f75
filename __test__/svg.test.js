'use strict'

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, label, screen } = require('../fixtures/build.js')
const { compactUiXml, drawScreen } = require('../index.js')
const { fixture } = require('./support/files.js')
const { pointOf } = require('./support/listing.js')

/** The start of a PNG of 1080 by 2520 pixels. */
const PNG = Buffer.from('89504e470d0a1a0a0000000d4948445200000438000009d80806000000', 'hex')

test('each row has its box, its point and its label', () => {
  const xml = fixture('shopping')
  const svg = drawScreen(xml)
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox="0 0 1080 2400"/)
  const rows = compactUiXml(xml).split('\n').filter(pointOf)
  assert.deepEqual(
    [...svg.matchAll(/<circle cx="(\d+)" cy="(\d+)"/g)].map(([, x, y]) => [Number(x), Number(y)]),
    rows.map(pointOf),
  )
  for (const row of rows) assert.ok(svg.includes(`<title>${row}</title>`), row)
  assert.match(
    drawScreen(screen(button('Save', band(0)))),
    /<rect x="0" y="200" width="1080" height="200"\/>.*>Save<\/text>/,
  )
})

test('a label wraps in a narrow box', () => {
  const svg = drawScreen(screen(button('Switch tabs', [0, 0, 120, 120]), button('加入购物车', [200, 0, 320, 120])))
  assert.deepEqual(svg.match(/(?<=>)[^<]+(?=<\/text>)/g), ['Switch', 'tabs', '加入购物', '车'])
})

test('screen text stays text', () => {
  const attack = '</text><script>x("&")</script>\u0001'
  const svg = drawScreen(screen(button(attack, band(0), { id: '<script>' }), label(`]]>${attack}`, band(1))))
  assert.ok(!svg.includes('<script') && !svg.includes('\u0001'))
  assert.match(svg, /&lt;\/text&gt;&lt;script&gt;x\(&quot;&amp;&quot;\)/)
})

test('a screenshot lies under it, and gives the size', () => {
  const svg = drawScreen(fixture('dialog'), { screenshot: PNG })
  assert.match(svg, /viewBox="0 0 1080 2520"/)
  assert.ok(svg.includes(`href="data:image/png;base64,${PNG.toString('base64')}"`))
})

test('a screenshot that is no image is refused', () => {
  assert.throws(() => drawScreen(fixture('dialog'), { screenshot: Buffer.from('<svg/>') }), { code: 'BAD_SCREENSHOT' })
  assert.throws(() => drawScreen(fixture('dialog'), { screenshot: 'shot.png' }), TypeError)
})
