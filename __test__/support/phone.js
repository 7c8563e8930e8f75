'use strict'
// A stand-in phone's files, and a private adb server to reach it through.

const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const net = require('node:net')
const path = require('node:path')
const { setTimeout: sleep } = require('node:timers/promises')
const { run } = require('./command.js')
const { ROOT, fixture, scratch, write } = require('./files.js')

const PHONE = path.join(ROOT, '__test__', 'phone')

function phoneFiles() {
  const root = scratch()
  const lines = (name) =>
    fs.existsSync(path.join(root, name)) ? fs.readFileSync(path.join(root, name), 'utf8').split('\n').slice(0, -1) : []
  const phone = {
    root,
    /** For running the stand-ins without adb. */
    env: { DEVICE_ROOT: root, PATH: path.join(PHONE, 'bin') + path.delimiter + process.env.PATH },
    put: (name, content) => write(path.join(root, name), content),
    /** Shows a screen, and sets how the next dumps go. */
    show(xml, ...modes) {
      phone.put('screen.xml', xml)
      phone.put('modes', modes.map((mode) => `${mode}\n`).join(''))
      for (const log of ['dumps.log', 'services.log']) phone.put(log, '')
    },
    dumps: () => lines('dumps.log'),
    roundTrips: () => lines('services.log').length,
    leftovers: () => fs.readdirSync(path.join(root, 'data', 'local', 'tmp')),
  }
  phone.show(fixture('settings'))
  return phone
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** Points this process's adb at a server of its own, which sees no real device, until the test ends. */
async function startAdb(t) {
  const home = scratch()
  const port = String(await freePort())
  for (const name of ['ANDROID_SERIAL', 'ADB_SERVER_SOCKET', 'ANDROID_ADB_SERVER_ADDRESS']) delete process.env[name]
  Object.assign(process.env, {
    ANDROID_ADB_SERVER_PORT: port,
    HOME: home,
    TMPDIR: home,
    ADB_MDNS: '0',
    ADB_EMU: '0',
    ADB_USB: '0',
    ADB_LOCAL_TRANSPORT_MAX_PORT: '0',
  })
  run('adb', ['start-server'], { stdio: 'ignore' })
  t.after(() => run('adb', ['-P', port, 'kill-server']))

  return async function connect(...flags) {
    const phone = phoneFiles()
    const device = spawn(process.execPath, [path.join(PHONE, 'device.mjs'), '--root', phone.root, ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const serial = `127.0.0.1:${parseInt(await once(device.stdout, 'data'))}`
    // It blocks on a device that is offline, so the list of devices says when it is done.
    const connecting = spawn('adb', ['connect', serial], { stdio: 'ignore' })
    t.after(() => [connecting, device].forEach((child) => child.kill()))
    const state = flags[0] === '--state' ? flags[1] : 'device'
    await until(() => run('adb', ['devices']).stdout.includes(`${serial}\t${state}`))
    return { ...phone, serial }
  }
}

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 400) throw new Error(`never came true: ${holds}`)
    await sleep(50)
  }
}

module.exports = { phoneFiles, startAdb, until }
