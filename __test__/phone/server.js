'use strict'
// A stand-in for uiautomator2's server, with the habits of the real one that a client has to allow for.

const http = require('node:http')
const { setTimeout: sleep } = require('node:timers/promises')
const { gzipSync } = require('node:zlib')
const { button, dump, label, node } = require('../../fixtures/build.js')
const { KEYBOARD, press, touch, type } = require('./app.js')
const { captureWindow } = require('./commands.js')

const cutAt = (element, depth) => ({
  ...element,
  properties: { ...element.properties, 'visible-to-user': true, 'display-id': 0 },
  children: depth > 0 ? element.children.map((child) => cutAt(child, depth - 1)) : [],
})

function dumpWindowHierarchy(state, compressed, maxDepth) {
  if (state.emptyDumps-- > 0)
    return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\r\n<hierarchy rotation="0" />`
  const keys = ['q', 'w', 'e'].map((key, nth) => button(key, [nth * 108, 1600, nth * 108 + 108, 1750]))
  const clock = label(`9:${state.captures}`, [40, 10, 200, 70], { id: 'clock' })
  const windows = [
    node('FrameLayout', [0, 0, 1080, 80], { app: 'com.android.systemui' }, clock),
    captureWindow(state),
    ...(state.isKeyboardOpen ? [node('FrameLayout', KEYBOARD, { app: state.keyboard.split('/')[0] }, keys)] : []),
  ]
  if (state.captures % 2) windows.reverse()
  return dump(...windows.map((window) => cutAt(window, maxDepth)))
    .replaceAll('><', '>\r\n<')
    .replace(/[\u{10000}-\u{10ffff}]/gu, '..')
}

const METHODS = {
  dumpWindowHierarchy,
  click: (state, x, y) => touch(state, [x, y], [x, y]) ?? true,
  pressKey: (state, key) => press(state, key.toUpperCase()) ?? true,
  waitForExists: (state) => state.focus !== null,
  setClipboard: (state, name, text) => void (state.clipboard = text),
  getClipboard: (state) => state.clipboard,
  pasteClipboard: (state) => type(state, state.clipboard),
  setText(state, selector, text) {
    if (state.focus === null || selector.mask !== 0x20000)
      throw new Error('androidx.test.uiautomator.UiObjectNotFoundException')
    state.isAllSelected = true
    return type(state, text) ?? true
  },
}

function answer(state, { method, params }) {
  state.requests.push([method, params])
  if (state.serverFault === 'dead') return { error: { code: -32001, message: 'android.os.DeadObjectException' } }
  if (!METHODS[method] || state.missingMethods?.includes(method))
    return { error: { code: -32601, message: 'method not found' } }
  try {
    return { result: METHODS[method](state, ...Object.values(params ?? [])) ?? null }
  } catch (error) {
    return { error: { code: -32001, message: error.message } }
  }
}

/**
 * The state's `serverFault` is `dead` for a lost UiAutomation, `hang`, or a method after which the connection
 * drops. `emptyDumps` counts down, and `serverDumpMs` is how long a dump takes.
 */
function createServer(withState) {
  return http.createServer(async (request, response) => {
    if (request.url === '/ping') return response.end('pong')
    if (request.url !== '/jsonrpc/0' || !request.headers['content-length']) return response.writeHead(400).end()
    const bytes = Buffer.concat(await request.toArray())
    const isUtf8 = /charset=utf-8/i.test(request.headers['content-type'])
    const call = JSON.parse(isUtf8 ? bytes.toString() : bytes.toString('latin1').replace(/[\x80-\xff]/g, '\ufffd'))
    const [reply, { serverFault, serverDumpMs = 0 }] = withState((state) => [answer(state, call), state])
    if (serverFault === 'hang') return
    if (serverFault === call.method) return response.destroy()
    if (call.method === 'dumpWindowHierarchy') await sleep(serverDumpMs)
    const body = JSON.stringify({ jsonrpc: '2.0', id: call.id, ...reply })
    if (!request.headers['accept-encoding']?.includes('gzip')) return response.end(body)
    response.setHeader('Content-Encoding', 'gzip').end(gzipSync(body))
  })
}

module.exports = { createServer }
