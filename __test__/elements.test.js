'use strict'
// AppAgent's element list.

const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { band, button, dump, node, screen } = require('../fixtures/build.js')
const { listElements } = require('../index.js')
const { casePath } = require('./support/files.js')

const uids = (xml, options) => listElements(xml, options).map((element) => element.uid)

test("a launcher gives what AppAgent's parser gives", () => {
  assert.deepEqual(listElements(fs.readFileSync(casePath('launcher.xml'))), require('./cases/launcher.elements.json'))
})

test('a uid is the parent, the node, a short description and the index', () => {
  const xml = screen(
    button('', band(0), { id: 'save', desc: 'On: 1/2 day' }),
    button('', band(1), { desc: '😀'.repeat(19) }),
    button('', band(2), { desc: 'x'.repeat(20) }),
  )
  const own = [
    'com.example.garden.id_save_On_1_2day',
    `android.widget.Button_1080_200_${'😀'.repeat(19)}`,
    'android.widget.Button_1080_200',
  ]
  const expected = own.map((id) => `android.widget.FrameLayout_1080_2400_${id}`)
  assert.deepEqual(uids(xml, { addIndex: false }), expected)
  assert.deepEqual(
    uids(xml),
    expected.map((uid, index) => `${uid}_${index}`),
  )
})

test('a root has no parent part, and any true-or-false attribute will do', () => {
  const xml = dump(node('View', [0, 0, 10, 20], { is: 'focusable' }))
  assert.deepEqual(listElements(xml, { attribute: 'focusable' }), [
    {
      uid: 'android.view.View_10_20_0',
      bbox: [
        [0, 0],
        [10, 20],
      ],
      attrib: 'focusable',
    },
  ])
  assert.deepEqual(listElements(xml), [])
  assert.throws(() => listElements(xml, { attribute: 'text' }), { code: 'BAD_OPTION' })
})

test('the distance is inclusive, and counts from the nodes that were taken', () => {
  const at = (x, y) => button('', [x, y, x + 100, y + 100])
  const xml = screen(at(0, 0), at(18, 24), at(19, 24))
  const lefts = (options) => listElements(xml, options).map((element) => element.bbox[0][0])
  assert.deepEqual(lefts(), [0, 19])
  assert.deepEqual(lefts({ minDistance: 0 }), [0, 18, 19])
  assert.deepEqual(lefts({ minDistance: Infinity }), [0])
})
