'use strict'
// Times `act` against a phone that is only a function: our own share, and a step with simulated captures.

const { once } = require('node:events')
const http = require('node:http')
const { setTimeout: sleep } = require('node:timers/promises')
const { openDevice } = require('../index.js')
const { fixture } = require('./screens.js')
const { duration, median, printTable, ratio } = require('./timing.js')

/** What others report for one capture. We have measured neither on a phone. */
const REPORTED_MS = { uiautomator: 2000, server: 300 }
/** Each changes the screen, by turning a switch. */
const STEPS = { 'tap a point': { tap: '540,360' }, 'tap a name': { tap: 'Wi-Fi' } }

/** A settings page whose first switch turns with each tap, and a shell that answers as src/device/shell asks. */
function switchPhone(dumpMs = 0) {
  const on = fixture('settings')
  const screens = [on, on.replace('checked="true"', 'checked="false"')]
  let taps = 0
  const xml = () => screens[taps % 2]
  /** @param {string} line */
  async function run(line) {
    const [isTap, isDump] = [line.includes('input tap'), line.includes('uiautomator dump')]
    taps += Number(isTap)
    if (isDump && dumpMs) await sleep(dumpMs)
    const sections = [
      'start',
      isTap && 'worked',
      isDump && 'log 0',
      'display\nsdk=34',
      isDump && `xml\n${xml()}`,
      'end',
    ]
    const id = /; id=(\w+);/.exec(line)?.[1]
    return { stdout: sections.map((section) => (section ? `@${id} ${section}\n` : '')).join('') }
  }
  return { run, xml }
}

/**
 * @param {import('../index.d.ts').OpenOptions} options
 * @param {import('../index.d.ts').Step} step
 * @param {number} runs
 * @returns {Promise<number>} median microseconds
 */
async function timeStep(options, step, runs) {
  const device = openDevice({ server: false, ...options })
  await device.look()
  const times = []
  while (times.length < runs) {
    const start = performance.now()
    const { ok, text } = await device.act(step)
    times.push((performance.now() - start) * 1000)
    if (!ok || text.includes('did not change')) throw new Error(`the step did not work:\n${text}`)
  }
  return median(times)
}

async function acting() {
  const RUNS = 1001
  const rows = []
  for (const [name, step] of Object.entries(STEPS)) {
    const phone = switchPhone()
    let lines = 0
    /** @param {string} line */
    const run = (line) => {
      lines++
      return phone.run(line)
    }
    const time = await timeStep({ run }, step, RUNS)
    // The first line is the look before the steps.
    rows.push([name, duration(time), ((lines - 1) / RUNS).toFixed(2)])
  }
  printTable('One act on a typical screen, with a phone that answers at once', [
    ['', 'our time', 'round trips'],
    ...rows,
  ])
}

async function server() {
  const RUNS = 3
  const phone = switchPhone(REPORTED_MS.uiautomator)
  const standIn = http.createServer(async (_, response) => {
    const result = phone.xml()
    await sleep(REPORTED_MS.server)
    response.end(JSON.stringify({ jsonrpc: '2.0', id: 1, result }))
  })
  await once(standIn.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (standIn.address()).port}`
  const rows = []
  for (const [name, step] of Object.entries(STEPS)) {
    const without = await timeStep({ run: phone.run }, step, RUNS)
    const through = await timeStep({ run: phone.run, server: url }, step, RUNS)
    rows.push([name, duration(without), duration(through), ratio(without / through)])
  }
  standIn.close()
  printTable(
    `A step that changes the screen. SIMULATED: a capture takes ${REPORTED_MS.uiautomator} or ${REPORTED_MS.server} ms, and all else none`,
    [['', 'uiautomator dump', 'server', 'speed-up'], ...rows],
  )
}

module.exports = { acting, server }
