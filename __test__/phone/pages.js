'use strict'
// The screens of Garden, a made-up app. A node's `onTap`, `onHold` and `onDrag` say what touching it does.

const { button, label, node } = require('../../fixtures/build.js')

const GARDEN = 'com.example.garden'
const LAUNCHER = 'com.example.launcher'
const WHOLE = [0, 0, 1080, 2400]
const LIST = [0, 300, 1080, 2300]
const ROW_HEIGHT = 200
const PLANTS =
  `Aloe Aster Azalea Bamboo Basil Begonia Bluebell Cactus Camellia Chive Clover Crocus Daffodil Dahlia Daisy
  Dill Fennel Fern Foxglove Geranium Ginger Heather Holly Hyacinth Iris Ivy Jasmine Lavender Lilac Lily Lotus Magnolia
  Mint Orchid Peony Poppy Rose Sage Thyme Tulip`.split(/\s+/)
const MAX_SCROLL = PLANTS.length * ROW_HEIGHT - (LIST[3] - LIST[1])

/** Each field's hint, and what it makes of what is typed. */
const FIELDS = {
  name: { hint: 'Name' },
  notes: { hint: 'Notes', isMultiline: true },
  quantity: { hint: 'Quantity', filter: (text) => text.replace(/\D/g, '').slice(0, 3) },
  code: { hint: 'Voucher', isDisabled: true },
  email: { hint: 'Email' },
  password: { hint: 'Password', isPassword: true },
  query: { hint: 'Search plants' },
}

const slot = (nth) => [40, 300 + nth * 200, 1040, 460 + nth * 200]
const title = (text) => label(text, [40, 120, 1040, 260], { id: 'title' })
const touchable = (element, handlers) => ({ ...element, ...handlers })
const action = (text, box, onTap, more) => touchable(button(text, box, more), { onTap })

function go(state, page, focus = null) {
  state.history.push(page)
  Object.assign(state, { focus, isKeyboardOpen: focus !== null })
}

function field(state, id, box) {
  const { hint, isPassword, isDisabled } = FIELDS[id]
  const value = state.fields[id] ?? ''
  const marks = [state.focus === id && 'focused', isPassword && 'password', isDisabled && 'disabled']
  const properties = {
    id,
    text: (isPassword ? '•'.repeat([...value].length) : value) || hint,
    is: ['clickable focusable', ...marks.filter(Boolean)].join(' '),
    ...(state.sdk >= 34 && { hint }),
  }
  const onTap = () =>
    // A finger lands in the middle of what is there.
    Object.assign(state, { focus: id, isKeyboardOpen: true, cursor: [...value].length >> 1, isAllSelected: false })
  return touchable(node('EditText', box, properties), { onTap })
}

function plantRows(state) {
  return PLANTS.flatMap((plant, nth) => {
    const top = LIST[1] + nth * ROW_HEIGHT - state.scroll
    const box = [0, Math.max(top, LIST[1]), 1080, Math.min(top + ROW_HEIGHT, LIST[3])]
    if (box[3] - box[1] < 40) return []
    const row = node('LinearLayout', box, { is: 'clickable long-clickable' }, label(plant, [40, box[1], 800, box[3]]))
    const open = (page) => () => go(Object.assign(state, { plant }), page)
    return touchable(row, { onTap: open('plant'), onHold: open('menu') })
  })
}

const PAGES = {
  launcher: (state) => [action('Garden', [100, 1800, 340, 2040], () => go(state, 'home'))],
  home: (state) => [
    title('Garden'),
    action('Search', slot(0), () => go(state, 'search', 'query')),
    action('New plant', slot(1), () => go(state, 'form')),
    action('Plants', slot(2), () => go(state, 'list')),
    action('Forecast', slot(3), () => go(Object.assign(state, { loadsLeft: state.loadingCaptures }), 'forecast')),
    action('Settings', slot(4), () => go(state, 'settings')),
    action('Sign in', slot(5), () => go(state, 'signIn')),
  ],
  search: (state) => [field(state, 'query', slot(0))],
  results: (state) => [
    title('Results'),
    ...PLANTS.filter((plant) => plant.toLowerCase().includes(state.fields.query?.toLowerCase()))
      .slice(0, 8)
      .map((plant, nth) => action(plant, slot(nth), () => go(Object.assign(state, { plant }), 'plant'))),
  ],
  form: (state) => [
    title('New plant'),
    ...['name', 'notes', 'quantity', 'code'].map((id, nth) => field(state, id, slot(nth))),
    action('Save', slot(9), () => go(state, 'saved'), { is: state.fields.name ? 'clickable' : 'clickable disabled' }),
  ],
  low: (state) => [title('Chat'), field(state, 'name', slot(5)), action('Send', slot(7), () => {})],
  saved: (state) => [title(`Saved ${state.fields.name}`), action('Done', slot(0), () => go(state, 'home'))],
  signIn: (state) => [
    title('Your account'),
    field(state, 'email', slot(0)),
    field(state, 'password', slot(1)),
    action('Continue', slot(2), () => go(state, 'welcome')),
  ],
  welcome: (state) => [title(`Welcome, ${state.fields.email}`)],
  list: (state) => [
    title('Plants'),
    touchable(node('RecyclerView', LIST, { id: 'plants', is: 'scrollable' }, plantRows(state)), {
      onDrag(from, to, isFling) {
        const distance = (from[1] - to[1]) * (isFling ? 3 : 1)
        state.scroll = Math.min(Math.max(state.scroll + distance, 0), MAX_SCROLL)
      },
    }),
  ],
  plant: (state) => [title(state.plant), action('Water', slot(0), () => state.watered.push(state.plant))],
  menu: (state) => [title(`Options for ${state.plant}`), action('Share', slot(0), () => {})],
  forecast: (state) => [title('Forecast'), label(state.loadsLeft > 0 ? 'Loading…' : 'Rain at noon', slot(0))],
  settings: (state) => [
    title('Settings'),
    touchable(
      node('Switch', slot(0), { text: 'Reminders', is: `clickable checkable${state.reminders ? ' checked' : ''}` }),
      {
        onTap: () => (state.reminders = !state.reminders),
      },
    ),
    label(`Water: ${state.water}%`, slot(1)),
    touchable(node('SeekBar', slot(2), { desc: 'Water', is: 'focusable' }), {
      onDrag: (from, to) => (state.water = Math.round((to[0] - 40) / 10)),
    }),
    action('Edit', [40, 900, 500, 1060], () => {}),
    action('Edit', [580, 900, 1040, 1060], () => {}),
    action('Delete account', slot(4), () => (state.isAccountDeleted = true)),
  ],
}

/** What Enter does in a field of one line. */
const SUBMITS = { query: 'results', password: 'welcome' }

/** The active window. While the dialog is up, that is all that a dump shows. */
function activeWindow(state) {
  if (state.hasDialog) {
    const close = () => (state.hasDialog = false)
    const choices = [action('Not now', [140, 700, 520, 860], close), action('Rate', [540, 700, 940, 860], close)]
    return node(
      'FrameLayout',
      [100, 400, 980, 900],
      { app: GARDEN },
      label('Enjoying Garden?', [140, 440, 940, 640]),
      choices,
    )
  }
  const page = state.history.at(-1)
  const clock = state.isTicking ? [label(`Playing 0:${state.captures}`, [40, 2310, 500, 2390])] : []
  return node('FrameLayout', WHOLE, { app: page === 'launcher' ? LAUNCHER : GARDEN }, PAGES[page](state), clock)
}

module.exports = { FIELDS, GARDEN, PLANTS, SUBMITS, activeWindow, go }
