'use strict'
// The list has every value, state and target that the dump has, and says where it is blind.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { band, button, dump, group, label, node, page, screen, tappable } = require('../fixtures/build.js')
const { compactUiXml, parseScreen } = require('../index.js')
const { lean } = require('./support/listing.js')

const shows = (name, nodes, expected) => test(name, () => assert.deepEqual(lean(screen(nodes)), expected))
const cell = (nth, left, right) => [left, band(nth)[1], right, band(nth)[3]]
const twice = (make) => ['East', 'West'].map(make)

shows(
  'equal checks in one card are each listed',
  [
    tappable(
      band(0),
      [0, 1, 2].map((nth) => node('ImageView', cell(0, nth * 200, nth * 200 + 100), { desc: 'Not done' })),
    ),
  ],
  ['540,300 Not done; Not done; Not done'],
)
shows(
  'a copy in the same place, and a caption, are one thing',
  [
    label('Kale', band(0)),
    label('Kale', band(0)),
    node('ImageView', cell(1, 0, 200), { desc: 'Home', is: 'clickable' }),
    label('Home', [0, 600, 200, 650]),
  ],
  ['Kale', '100,500 Home'],
)
shows(
  "an icon's empty text leaves no comma",
  [node('View', band(0), { desc: ', Beds, , Too dry', is: 'clickable' })],
  ['540,300 Beds, Too dry'],
)

test("a message and a field's value are whole up to 200 characters, and a caller's caps are exact", () => {
  const long = 'seed '.repeat(50).trim()
  const xml = screen(label(long, band(0)), node('EditText', band(1), { text: long }), button(`A ${long}`, band(2)))
  const lengths = (options) =>
    compactUiXml(xml, options)
      .match(/(A )?seed[^|\n]*…/g)
      .map((text) => text.length)
  assert.deepEqual(lengths(), [200, 40, 200])
  assert.deepEqual(lengths({ format: 'lean' }), [200, 200, 200])
  assert.deepEqual(lengths({ maxLabel: 9, maxLine: 14 }), [9, 9, 14])
})

shows(
  'a stepper is named by its title, which stays with its value',
  twice((name, nth) =>
    group(
      band(nth + 1),
      label(name, cell(nth + 1, 0, 400)),
      group(cell(nth + 1, 600, 1080), label('2', cell(nth + 1, 600, 800)), button('More', cell(nth + 1, 880, 1080))),
    ),
  ),
  ['East', '2', '980,500 More (East)', 'West', '2', '980,700 More (West)'],
)
shows(
  "a card's button is named by its title, not its category",
  twice((name, nth) => {
    const top = 400 + nth * 600
    return group(
      [0, top, 1080, top + 500],
      label(['Herbs', 'Fruit'][nth], [40, top, 600, top + 40]),
      label(`${name} bed`, [40, top + 50, 600, top + 120]),
      button('Open', [40, top + 300, 400, top + 400]),
    )
  }),
  ['Herbs', '220,750 Open (East bed)', 'Fruit', '220,1350 Open (West bed)'],
)
shows(
  'a segment is named by the text in its box',
  [
    tappable(
      [40, 500, 1040, 640],
      node('View', [540, 500, 1036, 640], { is: 'clickable' }),
      label('Sow', [80, 540, 500, 600]),
      label('Reap', [580, 540, 1000, 600]),
    ),
  ],
  ['290,570 Sow', '788,570 (Reap)'],
)
shows(
  "the page's title names no icon",
  [
    group(
      [0, 80, 1080, 240],
      label('Add bed', [200, 120, 700, 200]),
      node('ImageView', [920, 80, 1080, 240], { is: 'clickable', id: 'save' }),
    ),
  ],
  ['Add bed', '1000,160 #save'],
)
shows(
  'a unit in a field is not its name',
  [label('Amount', [40, 400, 400, 460]), node('EditText', [40, 470, 1040, 590]), label('USD', [940, 520, 1020, 570])],
  ['540,530 edit (Amount) [EMPTY]', 'USD'],
)

test('typing does not change what a field borrows', () => {
  const form = (text) =>
    screen(
      twice((name, nth) => [
        label(name, cell(nth + 1, 0, 300)),
        node('EditText', cell(nth + 1, 400, 1080), { text: nth ? 'Optional' : text, hint: 'Optional' }),
      ]).flat(),
    )
  for (const text of ['Optional', 'Kale'])
    assert.deepEqual(
      parseScreen(form(text)).rows.map((row) => row.context),
      ['East', 'West'],
    )
})

test('parseScreen gives borrowed text whole', () => {
  const title = (name) => `${name} bed by the long wall of the old orchard`
  const xml = screen(
    twice((name, nth) =>
      tappable(band(nth + 1), label(title(name), cell(nth + 1, 0, 800)), button('Open', cell(nth + 1, 880, 1080))),
    ),
  )
  assert.equal(parseScreen(xml).rows[1].context, title('East'))
})

const tabs = (selected) =>
  ['Beds', 'Seeds'].map((name, nth) =>
    tappable(
      cell(9, nth * 540, nth * 540 + 540),
      label(name, cell(9, nth * 540, nth * 540 + 540), { is: selected.includes(name) ? 'selected' : '' }),
    ),
  )
shows('the only tab with a selected child is selected', tabs(['Seeds']), ['270,2100 Beds', '810,2100 Seeds [SELECTED]'])
shows('titles that all scroll are no tabs', tabs(['Beds', 'Seeds']), ['270,2100 Beds', '810,2100 Seeds'])
shows(
  'a passive view that is checked but not checkable is no switch',
  [tappable(band(0), label('Top stories', band(0), { is: 'checked' }))],
  ['540,300 Top stories'],
)
shows(
  'a chosen answer is selected, not off',
  [
    node('RadioButton', band(0), { text: 'No', is: 'clickable selected' }),
    node('Switch', band(1), { text: 'Sync', is: 'clickable checkable selected' }),
  ],
  ['540,300 No [SELECTED]', '540,500 Sync [OFF]'],
)
shows(
  'a rejected field has its error',
  [node('EditText', band(0), { text: '12x', hint: 'Rows', error: 'Use digits only' })],
  ['540,300 edit 12x; Rows; Use digits only [ERROR]'],
)
shows(
  'one line says that the screen is busy',
  [node('ProgressBar', band(0)), node('ProgressBar', band(1)), node('ProgressBar', band(2), { desc: 'Uploading' })],
  ['- progress', '- progress Uploading'],
)

test('a toast comes first, whatever the cap', () => {
  const xml = dump(page(label('Beds', band(0)))).replace('</hierarchy>', '<android.widget.Toast text="Pick a bed"/>$&')
  assert.deepEqual(lean(xml, { maxText: 1 }), ['Pick a bed', '... +1'])
  assert.equal(parseScreen(xml).text[0].point, null)
})

shows(
  'a Button and a named tile get points, though not marked',
  [
    node('Button', band(0), { text: 'Leave' }),
    node('Button', band(1), { desc: 'Plant', is: 'disabled' }),
    node(
      'RecyclerView',
      [0, 600, 1080, 1200],
      {},
      label('Recent', band(2)),
      node('LinearLayout', band(3), { desc: 'fern.jpg' }),
    ),
  ],
  ['540,300 Leave', '540,500 Plant [DISABLED]', 'Recent', '540,900 fern.jpg'],
)
shows(
  "a divider and a tile's picture get no row",
  [
    node('View', [0, 180, 1080, 195], { is: 'clickable' }),
    tappable(
      [0, 200, 200, 460],
      node('ImageView', [0, 200, 200, 400], { is: 'clickable' }),
      label('Pizza', [0, 400, 200, 460]),
    ),
  ],
  ['100,430 Pizza'],
)
shows(
  'a sliver is off screen, unless it names a control that is not',
  [button('Contact', [0, 2398, 500, 2400]), tappable([0, 2360, 1080, 2390], label('Ferns', [0, 2388, 500, 2390]))],
  ['540,2375 Ferns', '# offscreen: Contact'],
)

test('blindness is said', () => {
  const web = screen(button('Back', band(0)), node('WebView', [0, 400, 1080, 2400], { text: 'Shop' }))
  assert.equal(lean(web).at(-1), '# blind: a web view exposes nothing; take a screenshot to see it')
  assert.equal(parseScreen(web).blind, 'webView')
  assert.equal(parseScreen(screen(node('View', [0, 0, 1080, 2400], { is: 'clickable' }))).blind, 'screen')
})

test('a message in an unmarked list item is whole in the default format too', () => {
  const message = 'Your order was held because the address has no house number.'
  assert.equal(
    compactUiXml(screen(node('ListView', band(0), {}, group(band(0), label(message, band(0)))))).split('\n')[1],
    `540,300 | group | ${message}`,
  )
})

const scores = ['Won', '2', 'Lost', '2'].map((text, nth) => label(text, cell(1, nth * 250, nth * 250 + 200)))
shows(
  "a description that only shares a number with a table's cells",
  [node('View', band(1), { desc: 'Week 2' }, scores)],
  ['Week 2', 'Won', '2', 'Lost', '2'],
)
shows(
  'the same in a row',
  [node('View', band(1), { desc: 'Week 2', is: 'clickable' }, scores)],
  ['540,500 Week 2; Won; 2; Lost; 2'],
)
shows(
  'a disabled view around a caption is a disabled control',
  [node('View', band(0), { is: 'disabled' }, label('Pay', cell(0, 40, 400)))],
  ['540,300 Pay [DISABLED]'],
)

test('a switch takes a title that starts with a number, and never the state under a clock', () => {
  const row = (title, nth) =>
    group(
      band(nth + 1),
      label(title, [40, 410 + nth * 200, 600, 490 + nth * 200]),
      label(['Connected', 'Tomorrow'][nth], [40, 500 + nth * 200, 600, 560 + nth * 200]),
      node('Switch', [900, 450 + nth * 200, 1040, 550 + nth * 200], { is: 'checkable clickable' }),
    )
  assert.deepEqual(
    parseScreen(screen(['5 GHz', '07:00'].map(row))).rows.map((each) => each.context),
    ['5 GHz', undefined],
  )
})

test('a field takes neither its prefix nor the error of the field above', () => {
  const xml = screen(
    label('Amount', [40, 400, 500, 460]),
    label('USD', [40, 470, 160, 590]),
    node('EditText', [170, 470, 1040, 590]),
    label('Enter a valid amount', [40, 595, 700, 650]),
    node('EditText', [40, 670, 1040, 790]),
  )
  assert.deepEqual(
    parseScreen(xml).rows.map((each) => each.context),
    ['Amount', undefined],
  )
})
