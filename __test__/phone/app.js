'use strict'
// How the stand-in phone takes touches and keys. Its whole state is one plain object.

const { FIELDS, SUBMITS, activeWindow, go } = require('./pages.js')

const KEYBOARD = [0, 1500, 1080, 2400]
const USER_KEYBOARD = 'com.example.keys/.Keys'
const ADB_KEYBOARD = 'com.android.adbkeyboard/.AdbIME'

const newState = () => ({
  sdk: 34,
  /** The pages that Back returns through. The last is in front. */
  history: ['launcher', 'home'],
  fields: {},
  focus: null,
  cursor: 0,
  isAllSelected: false,
  isKeyboardOpen: false,
  scroll: 0,
  reminders: false,
  water: 50,
  watered: [],
  /** How many captures the forecast takes to load. */
  loadingCaptures: 2,
  /** A dialog comes up after this many more touches. */
  touchesUntilDialog: null,
  hasDialog: false,
  /** A clock on the screen changes with every capture. */
  isTicking: false,
  /** How long after a touch the screen still shows what it did before. */
  lagMs: 0,
  isAwake: true,
  isLocked: false,
  /** As MIUI does. */
  refusesInput: false,
  /** As ColorOS does. */
  refusesKeyboardSwitch: false,
  /** How long each `input` takes before it acts. */
  inputMs: 0,
  keyboard: USER_KEYBOARD,
  installedKeyboards: [USER_KEYBOARD, ADB_KEYBOARD],
  enabledKeyboards: [USER_KEYBOARD],
  clipboard: 'what the user copied',
  captures: 0,
  /** What reached the app, in words. */
  events: [],
  /** Every command's words. */
  commands: [],
  /** The method and parameters of every request to the server. */
  requests: [],
})

const holds = ([left, top, right, bottom], [x, y]) => x >= left && x < right && y >= top && y < bottom
const textOf = (element) => element.properties.id || element.properties.text || textOf(element.children[0])

function innermost(element, point, handler) {
  if (!holds(element.box, point)) return undefined
  const inside = element.children.map((child) => innermost(child, point, handler)).findLast(Boolean)
  return inside ?? (element[handler] ? element : undefined)
}

function touch(state, from, to, { isLong = false, isFling = false } = {}) {
  const isDrag = Math.hypot(from[0] - to[0], from[1] - to[1]) > 20
  const [verb, handler] = isDrag ? ['drag', 'onDrag'] : isLong ? ['hold', 'onHold'] : ['tap', 'onTap']
  if (state.isKeyboardOpen && holds(KEYBOARD, from)) return void state.events.push(`${verb} on the keyboard`)
  const element = innermost(activeWindow(state), from, handler)
  state.events.push(`${isFling ? 'fling' : verb} ${element ? element.properties.desc || textOf(element) : 'nothing'}`)
  if (element && !element.properties.is?.includes('disabled')) element[handler](from, to, isFling)
  if (state.touchesUntilDialog !== null && --state.touchesUntilDialog === 0) state.hasDialog = true
}

/** Replaces the selection, or `before` characters before the cursor and `after` after it. */
function edit(state, text, before = 0, after = 0) {
  if (state.focus === null || state.hasDialog) return
  const characters = state.isAllSelected ? [] : [...(state.fields[state.focus] ?? '')]
  const start = characters.slice(0, Math.max(state.cursor - before, 0)).join('') + text
  const { filter = String } = FIELDS[state.focus]
  state.fields[state.focus] = filter(start + characters.slice(state.cursor + after).join(''))
  Object.assign(state, { cursor: [...filter(start)].length, isAllSelected: false })
}

function type(state, text) {
  state.events.push(`type ${text}`)
  edit(state, text)
}

function moveToEnd(state, ofText) {
  const characters = [...(state.fields[state.focus] ?? '')]
  const endOfLine = characters.indexOf('\n', state.cursor)
  state.cursor = ofText || endOfLine < 0 ? characters.length : endOfLine
}

function back(state) {
  if (state.hasDialog) state.hasDialog = false
  else if (state.isKeyboardOpen) state.isKeyboardOpen = false
  else if (state.history.length > 1) Object.assign(state, { history: state.history.slice(0, -1), focus: null })
}

const EDITING_KEYS = {
  67: (state) => edit(state, '', 1),
  112: (state) => edit(state, '', 0, 1),
  123: (state) => moveToEnd(state, false),
  279: (state) => type(state, state.clipboard),
}
const NAMED_KEYS = {
  BACK: back,
  HOME: (state) => Object.assign(state, { history: ['launcher'], focus: null, isKeyboardOpen: false }),
  ENTER: (state) => SUBMITS[state.focus] && go(state, SUBMITS[state.focus]),
  DEL: EDITING_KEYS[67],
  WAKEUP: (state) => (state.isAwake = true),
}

function press(state, key) {
  if (EDITING_KEYS[key]) return void EDITING_KEYS[key](state)
  const name = key.replace('KEYCODE_', '')
  state.events.push(`press ${name}`)
  NAMED_KEYS[name]?.(state)
}

module.exports = { ADB_KEYBOARD, KEYBOARD, USER_KEYBOARD, moveToEnd, newState, press, touch, type }
