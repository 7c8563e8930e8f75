'use strict'
// Which nodes get a row, and what it says.

const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { band, button, dump, group, label, node, screen, tappable } = require('../fixtures/build.js')
const { body } = require('./support/listing.js')

const shows = (name, nodes, expected) => test(name, () => assert.deepEqual(body(screen(nodes)), expected))
const BLIND = '# blind: the app exposes nothing here; take a screenshot'
/** A part of the nth row. */
const cell = (nth, left, right) => [left, band(nth)[1], right, band(nth)[3]]

describe('every control gets one row', () => {
  shows(
    'clickable, long-clickable, a field and a slider',
    [
      button('Save', band(0)),
      label('Hold me', band(1), { is: 'long-clickable' }),
      node('com.google.android.material.textfield.TextInputEditText', band(2), { text: 'Rose', hint: 'Name' }),
      node('SeekBar', band(3), { desc: 'Volume' }),
    ],
    [
      '540,300 | btn | Save',
      '540,500 | txt | Hold me | [HOLD]',
      '540,700 | edit | Rose; Name',
      '540,900 | slider | Volume | [X 0-1080]',
    ],
  )

  shows(
    'a switch with no control around it',
    [node('Switch', band(0), { text: 'Sync' })],
    ['540,300 | sw | Sync | [OFF]'],
  )

  shows(
    'the current tab, but not a scrolling title',
    [
      label('Now playing', band(0), { is: 'selected' }),
      group(
        band(1),
        node('LinearLayout', cell(1, 0, 540), { is: 'selected' }, label('Songs', cell(1, 0, 540), { is: 'selected' })),
        tappable(cell(1, 540, 1080), label('Albums', cell(1, 540, 1080))),
      ),
    ],
    ['270,500 | group | Songs | [SELECTED]', '810,500 | group | Albums', '# text', 'Now playing'],
  )

  const items = [label('Monday', band(0)), label('Tuesday', band(1))]
  shows(
    "a ListView's items, and not the list",
    [node('ListView', [0, 200, 1080, 600], { is: 'clickable' }, items)],
    ['540,300 | txt | Monday', '540,500 | txt | Tuesday'],
  )
  shows(
    'not a bullet list in a web view',
    [node('WebView', [0, 200, 1080, 600], {}, node('ListView', [0, 200, 1080, 600], {}, items))],
    ['# text', 'Monday', 'Tuesday'],
  )

  shows(
    'not a wrapper that adds nothing',
    [tappable(band(0), button('Pay', [10, 210, 1070, 390]))],
    ['540,300 | btn | Pay'],
  )
  shows(
    'a wrapper around something to hold adds a tap',
    [tappable(band(0), label('Hi', cell(0, 0, 900), { is: 'long-clickable' }))],
    ['990,300 | group', '450,300 | txt | Hi | [HOLD]'],
  )
  const photo = (is) => [node('ListView', band(0), {}, group(band(0), button('More', cell(0, 880, 1080), { is })))]
  shows('a nameless item beside its button', photo('clickable'), ['540,300 | group', '980,300 | btn | More'])
  shows('but not if the button is focusable, since a ListView then ignores taps', photo('clickable focusable'), [
    '980,300 | btn | More',
  ])
  shows('not an exact repeat', [button('Pay', band(0)), button('Pay', band(0))], ['540,300 | btn | Pay'])
  shows(
    'not what is marked invisible',
    [button('Gone', band(0), { 'visible-to-user': false }), button('Here', band(1))],
    ['540,500 | btn | Here'],
  )
  shows(
    'a scrollable container has a point to swipe from, and none to tap',
    [node('ScrollView', band(0), { is: 'scrollable', id: 'form' }, label('Terms', band(0)))],
    ['- | scroll | #form | 540,300', '# text', 'Terms'],
  )
  shows(
    'an id loses its package and is cut to 30',
    [
      button('A', band(0), { id: 'a_very_long_identifier_of_a_small_button' }),
      button('B', band(1), { id: 'login-form' }),
    ],
    ['540,300 | btn | A | #a_very_long_identifier_of_a_sm', '540,500 | btn | B | #login-form'],
  )
})

describe('a row says what it is', () => {
  shows(
    'text, description, then passive children',
    [node('Button', band(0), { text: 'Lamp', desc: 'Hall', is: 'clickable' }, label('40%', cell(0, 0, 200)))],
    ['540,300 | btn | Lamp; Hall; 40%'],
  )
  shows(
    'nothing twice',
    [
      node(
        'LinearLayout',
        band(0),
        { desc: 'Inbox, 3 unread', is: 'clickable' },
        label('Inbox', cell(0, 0, 500)),
        label('3', cell(0, 900, 1000)),
      ),
    ],
    ['540,300 | group | Inbox, 3 unread'],
  )
  shows(
    'a title stays beside a summary that holds it',
    [tappable(band(0), label('Battery', cell(0, 0, 400)), label('Battery saver is on', cell(0, 400, 1000)))],
    ['540,300 | group | Battery; Battery saver is on'],
  )
  shows(
    "not a nested control's text",
    [tappable(band(0), label('Maps', cell(0, 0, 400)), button('Update', cell(0, 840, 1080)))],
    ['540,300 | group | Maps', '960,300 | btn | Update'],
  )
  shows(
    'six strings, and the rest as text',
    [
      tappable(
        band(0),
        [...'ABCDEFGH'].map((text, index) => label(text, cell(0, index * 100, index * 100 + 90))),
      ),
    ],
    ['540,300 | group | A; B; C; D; E; F', '# text', 'G', 'H'],
  )
  shows(
    "a backdrop does not take the screen's text",
    [tappable([0, 0, 1080, 2400], label('Terms', band(0)), label('Read them well', band(1)))],
    ['540,1200 | group', '# text', 'Terms', 'Read them well'],
  )
  shows(
    'equal text in different places is listed each time',
    [label('Save', band(0)), button('Save', band(1)), label('New', band(2)), label('New', band(3))],
    ['540,500 | btn | Save', '# text', 'Save', 'New', 'New'],
  )

  shows(
    'a number twice is two facts',
    [
      tappable(
        band(0),
        ['Leeds', '2', 'York', '2'].map((text, nth) => label(text, cell(0, nth * 250, nth * 250 + 240))),
      ),
    ],
    ['540,300 | group | Leeds; 2; York; 2'],
  )
  shows(
    'a large card in a feed is no backdrop',
    [
      node(
        'RecyclerView',
        [0, 200, 1080, 2200],
        { is: 'scrollable' },
        tappable([0, 200, 1080, 1600], label('Villa', band(6))),
        tappable([0, 1600, 1080, 2200], label('Flat', band(9))),
      ),
    ],
    ['- | scroll | 540,1200', '540,900 | group | Villa', '540,1900 | group | Flat'],
  )

  test("a pop-up's only item keeps its name", () => {
    const box = [500, 200, 1000, 340]
    assert.deepEqual(body(dump(node('FrameLayout', box, {}, tappable(box, label('Settings', box))))), [
      '750,270 | group | Settings',
    ])
  })
})

describe('look-alikes can be told apart', () => {
  const fruit = (name, nth, ...more) =>
    group(band(nth), label(name, cell(nth, 0, 500)), ...more, button('Remove', cell(nth, 840, 1080)))
  shows(
    'by their list row',
    [fruit('Apples', 0), fruit('Pears', 1)],
    ['960,300 | btn | Remove (Apples)', '960,500 | btn | Remove (Pears)'],
  )
  shows(
    'never by a value, which can change',
    [fruit('Apples', 0, label('1 kg', cell(0, 500, 800))), fruit('Apples', 1, label('2 kg', cell(1, 500, 800)))],
    ['960,300 | btn | Remove', '960,500 | btn | Remove', '# text', 'Apples', '1 kg', 'Apples', '2 kg'],
  )
  shows(
    'by the label beside them in a flat layout',
    ['Sound', 'Vibration'].flatMap((name, nth) => [
      label(name, cell(nth, 0, 600)),
      node('Switch', cell(nth, 880, 1040), { is: 'clickable checkable' }),
    ]),
    ['960,300 | sw | (Sound) | [OFF]', '960,500 | sw | (Vibration) | [OFF]'],
  )
  shows(
    'a field by the heading above it',
    [label('Town', [40, 200, 400, 260]), node('EditText', [40, 270, 1040, 390])],
    ['540,330 | edit | (Town) | [EMPTY]'],
  )
  const line = (...parts) =>
    parts.map((part, nth) =>
      part
        ? label(part, [nth * 200, 200, nth * 200 + 160, 260])
        : node('RadioButton', [nth * 200, 200, nth * 200 + 160, 260]),
    )
  shows('choices on one line, labels last', line('Sure?', '', 'Yes', '', 'No'), [
    '280,230 | radio | (Yes) | [OFF]',
    '680,230 | radio | (No) | [OFF]',
    '# text',
    'Sure?',
  ])
  shows('choices on one line, labels first', line('Yes', '', 'No', ''), [
    '280,230 | radio | (Yes) | [OFF]',
    '680,230 | radio | (No) | [OFF]',
  ])
  const headed = (type, left, right) => [
    label('Amount', [40, 200, 400, 260]),
    label(left, [40, 300, 140, 360]),
    node(type, [160, 270, 920, 390]),
    label(right, [940, 300, 1040, 360]),
  ]
  shows('a field by its heading, not its prefix or unit', headed('EditText', '+', 'kg'), [
    '540,330 | edit | (Amount) | [EMPTY]',
    '# text',
    'Amount',
    '"+"',
    'kg',
  ])
  shows(
    'a field by the text to its left, whose words follow a long number',
    headed('EditText', '0044 2079 4600 1234 5678 9012 3456 is owed', 'kg'),
    [
      '540,330 | edit | (0044 2079 4600 1234 5678 9012 3456 is o…) | [EMPTY]',
      '# text',
      'Amount',
      '0044 2079 4600 1234 5678 9012 3456 is owed',
      'kg',
    ],
  )
  shows('a slider by its heading, not its ends', headed('SeekBar', 'Low', 'High'), [
    '540,330 | slider | (Amount) | [X 160-920]',
    '# text',
    'Amount',
    'Low',
    'High',
  ])
  shows(
    'labels that differ only after the cut, by their ends',
    ['Monday', 'Tuesday'].map((day, nth) =>
      button(`Quarterly planning meeting notes and agenda for ${day}`, band(nth)),
    ),
    [
      '540,300 | btn | Quarterly planning meeting notes and ag… (…Monday)',
      '540,500 | btn | Quarterly planning meeting notes and ag… (…Tuesday)',
    ],
  )
  shows(
    "a toolbar's title is no name for its icons",
    [
      group(
        band(0),
        node('ImageButton', cell(0, 0, 200), { is: 'clickable', id: 'back' }),
        label('Inbox', cell(0, 200, 800)),
        button('Edit', cell(0, 880, 1080)),
      ),
    ],
    ['100,300 | btn | #back', '980,300 | btn | Edit', '# text', 'Inbox'],
  )
})

describe('state shows', () => {
  const toggle = (is) => node('CheckBox', cell(0, 900, 1000), { is: `checkable ${is}` })
  shows(
    'from a passive switch in the row',
    [tappable(band(0), label('Backups', cell(0, 0, 600)), toggle('checked'))],
    ['540,300 | group | Backups | [ON]'],
  )
  shows(
    'but not from two that disagree',
    [tappable(band(0), label('Days', cell(0, 0, 600)), toggle('checked'), toggle(''))],
    ['540,300 | group | Days'],
  )
  shows(
    'selected and disabled',
    [button('Day', band(0), { is: 'clickable selected disabled' })],
    ['540,300 | btn | Day | [SELECTED] | [DISABLED]'],
  )
  shows(
    'focus, on any control',
    [
      button('OK', band(0), { is: 'clickable focused' }),
      node('EditText', band(1), { text: 'Town', hint: 'Town', is: 'focused' }),
    ],
    ['540,300 | btn | OK | [FOCUSED]', '540,500 | edit | Town | [EMPTY] | [FOCUSED]'],
  )
  shows(
    "an empty password field's hint",
    [node('EditText', band(0), { text: 'PIN', hint: 'PIN', is: 'password' })],
    ['540,300 | edit | PIN | [EMPTY] | [PASSWORD]'],
  )
})

describe('off screen is said, not tapped', () => {
  shows(
    'empty and inverted bounds',
    [button('Library', [0, 0, 0, 0]), tappable([0, 2500, 1080, 2400], label('Sound', [0, 2520, 500, 2400]))],
    ['# offscreen: Library; Sound', BLIND],
  )
  shows(
    'at most eight',
    [...'ABCDEFGHIJ'].map((name) => button(name, [0, 0, 0, 0])),
    ['# offscreen: A; B; C; D; E; F; G; H; +2', BLIND],
  )
  shows(
    'a control past the top left has no point there',
    [button('Previous', [-1080, 200, 0, 400]), button('Half', [-600, 400, 200, 600])],
    ['100,500 | btn | Half', '# offscreen: Previous'],
  )
})
