'use strict'
// Android's shell commands, answered as Android 9, 11, 12 and 14 would. Each gives its output, or
// { stdout, stderr, status }.

const { dump } = require('../../fixtures/build.js')
const { ADB_KEYBOARD, KEYBOARD, moveToEnd, press, touch, type } = require('./app.js')
const { GARDEN, activeWindow, go } = require('./pages.js')

/** One white pixel. */
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==',
  'base64',
)
/** A finger that lifts sooner than this after a move to somewhere new still has its speed. */
const REST_MS = 40

/** The active window as a capture finds it. */
function captureWindow(state) {
  const window = Date.now() < state.laggingUntil ? state.laggingWindow : activeWindow(state)
  state.captures++
  state.loadsLeft--
  return window
}

function exception(state, command, name) {
  if (state.sdk >= 31) return { stderr: `\nException occurred while executing '${command}':\n${name}\n`, status: 255 }
  return state.sdk >= 29 ? { stderr: `${name}\n`, status: 1 } : { status: 137 }
}

function motionEvent(state, [name, ...place]) {
  const point = place.map(Number)
  if (name === 'DOWN') state.finger = { from: point, at: point, movedMs: 0 }
  if (name === 'MOVE' && String(point) !== String(state.finger?.at))
    Object.assign(state.finger ?? {}, { at: point, movedMs: Date.now() })
  if (name !== 'UP' || !state.finger) return
  const { from, at, movedMs } = state.finger
  state.finger = null
  touch(state, from, at, { isFling: Date.now() - movedMs < REST_MS })
}

function input(state, command, ...args) {
  const [x1, y1, x2, y2, milliseconds = 300] = args.map(Number)
  const since = { motionevent: 29, keycombination: 31 }[command] ?? 0
  if (state.sdk < since) return { stderr: `Error: Unknown command: ${command}\nUsage: input [<source>] <command>\n` }
  if (state.refusesInput)
    return exception(
      state,
      command,
      'java.lang.SecurityException: Injecting input events requires INJECT_EVENTS permission',
    )
  if (state.lagMs) Object.assign(state, { laggingWindow: activeWindow(state), laggingUntil: Date.now() + state.lagMs })
  if (command === 'tap') touch(state, [x1, y1], [x1, y1])
  else if (command === 'swipe')
    touch(state, [x1, y1], [x2, y2], { isLong: milliseconds >= 500, isFling: Math.abs(y2 - y1) > 2 * milliseconds })
  else if (command === 'motionevent') motionEvent(state, args)
  else if (command === 'keyevent') args.forEach((key) => press(state, key))
  else if (command === 'keycombination') {
    // Android 12 sends the keys without their modifier.
    if (args[1] === '123') moveToEnd(state, state.sdk >= 33)
    else if (state.sdk >= 33) state.isAllSelected = true
    else type(state, 'a')
  } else if (command === 'text') {
    if (/[^ -~\t\n]/.test(args[0])) return exception(state, command, 'java.lang.NullPointerException')
    for (const piece of args[0].replaceAll('%s', ' ').split(/([\t\n])/)) {
      if (/[\t\n]/.test(piece)) press(state, piece === '\t' ? 'TAB' : 'ENTER')
      else type(state, piece)
    }
  } else return `Unknown command: ${command}\n`
}

function dumpsys(state, service, part) {
  const { sdk, isAwake, isLocked, isKeyboardOpen } = state
  const [left, top, right, bottom] = isKeyboardOpen ? KEYBOARD : [0, 0, 0, 0]
  const source = sdk >= 34 ? 'id=3 type=ime' : 'type=ITYPE_IME'
  const awake = `    mAwake=${isAwake} mScreenOnEarly=${isAwake} mScreenOnFully=${isAwake}`
  const lines = {
    'window displays': [
      'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
      // A cast screen, whose keyboard is no concern of a touch on the main one.
      '  Display: mDisplayId=2 rootTasks=1',
      '    init=1920x1080 160dpi cur=1920x1080 app=1920x1080 rng=1080x1080-1920x1920',
      sdk >= 30 && `        InsetsSource ${source} frame=[0,100][1920,1080] visible=true`,
      '  Display: mDisplayId=0 rootTasks=4',
      '    init=1080x2400 420dpi cur=1080x2400 app=1080x2274 rng=1080x1017-2274x2274',
      sdk >= 29 && awake,
      sdk >= 30 && `    isKeyguardShowing=${isLocked}`,
      sdk >= 30 &&
        `        InsetsSource ${source} frame=[${left},${top}][${right},${bottom}] visible=${isKeyboardOpen}`,
    ],
    'window policy': [
      sdk < 29 && awake,
      '    KeyguardServiceDelegate',
      `      showing=${isLocked}`,
      '      occluded=false',
    ],
    'input_method undefined': [`  mShowRequested=${isKeyboardOpen} mShowForced=false mInputShown=${isKeyboardOpen}`],
  }[`${service} ${part}`]
  return `${lines.filter(Boolean).join('\n')}\n`
}

function ime(state, command, ...args) {
  const [id] = args
  if (command === 'list')
    return `${(args.includes('-a') ? state.installedKeyboards : state.enabledKeyboards).join('\n')}\n`
  if (state.refusesKeyboardSwitch)
    return exception(state, command, 'java.lang.SecurityException: uid 2000 does not have WRITE_SECURE_SETTINGS')
  const others = state.enabledKeyboards.filter((other) => other !== id)
  if (command !== 'set') {
    state.enabledKeyboards = command === 'enable' ? [...others, id] : others
    return `Input method ${id}: now ${command}d for user #0\n`
  }
  if (!state.enabledKeyboards.includes(id))
    return { stderr: `Unknown input method ${id} cannot be selected for user #0\n` }
  state.keyboard = id
  return `Input method ${id} selected for user #0\n`
}

function am(state, command, ...args) {
  if (command === 'broadcast') {
    // ADB Keyboard listens only while it is shown.
    if (state.keyboard === ADB_KEYBOARD && state.isKeyboardOpen)
      type(state, Buffer.from(args.at(-1), 'base64').toString())
    return 'Broadcasting: Intent { act=ADB_INPUT_B64 flg=0x400000 (has extras) }\nBroadcast completed: result=0\n'
  }
  if (args.at(-1) !== `${GARDEN}/.Main$Launch`)
    return `Error type 3\nError: Activity class {${args.at(-1)}} does not exist.\n`
  state.events.push('open Garden')
  go(state, 'home')
  return `Starting: Intent { cmp=${args.at(-1)} }\nStatus: ok\nComplete\n`
}

function cmd(state, service, command, ...args) {
  const activities = { [GARDEN]: '.Main$Launch', 'com.example.removed': '.Main' }
  const activity = activities[args.at(-1)]
  return activity ? `priority=0 isDefault=false\n${args.at(-1)}/${activity}\n` : 'No activity found\n'
}

const COMMANDS = {
  am,
  cmd,
  dumpsys,
  getprop: (state) => `${state.sdk}\n`,
  ime,
  input,
  screencap: () => ({ stdout: PNG }),
  settings: (state) => `${state.keyboard}\n`,
}

module.exports = { COMMANDS, PNG, captureWindow, stockDump: (state) => dump(captureWindow(state)) }
