'use strict'
// Where a row's point goes when things overlap, within a window and between windows.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { band, button, dump, label, node, page, screen, tappable, windows } = require('../fixtures/build.js')
const { body } = require('./support/listing.js')

const shows = (name, xml, expected) => test(name, () => assert.deepEqual(body(xml), expected))
const drawn = (order) => ({ 'drawing-order': order })

describe('in one window', () => {
  shows(
    'a nested control takes the centre, even when disabled',
    screen(
      tappable(
        band(0),
        label('Song', [0, 200, 300, 400]),
        button('Play', [480, 200, 1080, 400], { is: 'clickable disabled' }),
      ),
    ),
    ['240,300 | group | Song', '780,300 | btn | Play | [DISABLED]'],
  )
  shows(
    'a passive node takes no tap',
    screen(button('Save', band(0), drawn(1)), node('View', [0, 0, 1080, 2400], { is: 'focusable', ...drawn(2) })),
    ['540,300 | btn | Save'],
  )
  shows(
    'on a guess the smaller is on top, and the point moves',
    screen(button('Add', [400, 200, 1080, 400]), button('Card', band(0))),
    ['740,300 | btn | Add', '200,300 | btn | Card'],
  )
  shows('on a guess no row is lost', screen(button('Old', band(0)), button('New', band(0))), [
    '540,300 | btn | Old',
    '540,300 | btn | New',
  ])
  shows(
    'drawing-order proves a cover, whatever the order in the file',
    screen(button('New', band(0), drawn(2)), button('Old', band(0), drawn(1))),
    ['540,300 | btn | New', '# text', 'Old'],
  )
  shows(
    'several covers add up',
    screen(
      button('Under', band(0), drawn(1)),
      button('Left', [0, 200, 540, 400], drawn(2)),
      button('Right', [540, 200, 1080, 400], drawn(3)),
    ),
    ['270,300 | btn | Left', '810,300 | btn | Right', '# text', 'Under'],
  )
})

describe('in several windows', () => {
  const app = {
    root: page(
      button('Send', [0, 1400, 1080, 1800]),
      button('Hidden', [0, 2000, 1080, 2200]),
      label('Footer', [0, 2200, 1080, 2300]),
    ),
  }
  const keys = (box, more) => node('FrameLayout', box, more, button('q', [0, 1500, 108, 1650]))
  const bar = {
    type: 'TYPE_SYSTEM',
    root: node('FrameLayout', [0, 0, 1080, 80], { app: 'com.android.systemui' }, label('12:30', [0, 0, 200, 80])),
  }
  const plain = { root: page(button('Save', band(0))) }

  shows(
    'the keyboard is one row, and hides what is under it',
    windows({ type: 'TYPE_INPUT_METHOD', root: keys([0, 1500, 1080, 2400]) }, app),
    ['- | keyboard', '540,1450 | btn | Send'],
  )
  shows(
    'a keyboard is known by its package where windows have no type',
    dump(app.root, keys([0, 0, 1080, 2400], { app: 'com.google.android.inputmethod.latin' })),
    ['540,1450 | btn | Send', '- | keyboard'],
  )
  shows(
    'a keyboard with no hierarchy still covers',
    windows({ type: 'TYPE_INPUT_METHOD', box: [0, 1500, 1080, 2400] }, app),
    ['- | keyboard', '540,1450 | btn | Send'],
  )
  shows('bars are left out', windows(bar, plain), ['540,300 | btn | Save'])
  shows('unless there is nothing else', windows(bar), ['# text', '12:30'])
  shows(
    'an open shade is no bar',
    windows(
      {
        type: 'TYPE_SYSTEM',
        root: node('FrameLayout', [0, 0, 1080, 2400], { app: 'com.android.systemui' }, button('Torch', band(1))),
      },
      plain,
    ),
    ['540,500 | btn | Torch', '# text', 'Save'],
  )
  shows(
    'any part of a higher window takes the tap',
    windows({ root: node('FrameLayout', [400, 100, 1080, 900], {}, label('Tip', [400, 700, 1080, 900])) }, plain),
    ['200,300 | btn | Save', '# text', 'Tip'],
  )
  shows('an empty overlay hides nothing', windows({ type: 'TYPE_ACCESSIBILITY_OVERLAY', root: page() }, plain), [
    '540,300 | btn | Save',
  ])
  const notice = page(label('Working', band(5)))
  shows('nor does an overlay with only text', windows({ type: 'TYPE_ACCESSIBILITY_OVERLAY', root: notice }, plain), [
    '540,300 | btn | Save',
    '# text',
    'Working',
  ])
  shows("but an app's own window does", windows({ root: notice }, plain), ['# text', 'Working', 'Save'])
  shows('a window listed twice counts once', windows({ ...plain, id: 7 }, { ...plain, id: 7 }), [
    '540,300 | btn | Save',
  ])
})
