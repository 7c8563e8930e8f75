'use strict'
// Stand-in phones, with a fixed screen or with an app, and a private adb server to reach them through.

const { execFile, spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const net = require('node:net')
const path = require('node:path')
const { setTimeout: sleep } = require('node:timers/promises')
const { MessageChannel, Worker } = require('node:worker_threads')
const { newState } = require('../phone/app.js')
const { readState, withState, writeState } = require('../phone/state.js')
const { isInstalled, run } = require('./command.js')
const { ROOT, fixture, scratch, write } = require('./files.js')

const PHONE = path.join(ROOT, '__test__', 'phone')

const canRun = process.platform === 'linux' && isInstalled('adb', 'version')
if (!canRun && process.env.REQUIRE_ADB) throw new Error('REQUIRE_ADB is set, but the tests with adb cannot run here')
const needsAdb = !canRun && 'needs Linux, and adb on PATH'

/** A phone that shows one screen, whatever is sent to it. */
function phoneFiles() {
  const root = scratch()
  fs.mkdirSync(path.join(root, 'data', 'local', 'tmp'), { recursive: true })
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
    /** Every line that `run` was given. */
    lines: [],
    shell: 'sh',
    /** As the DSH plugin's: a cancelled line runs on. */
    run(line) {
      phone.lines.push(line)
      const onHost = line.replaceAll('/data/local/tmp', path.join(root, 'data/local/tmp'))
      const options = { cwd: root, env: { ...process.env, ...phone.env }, maxBuffer: Infinity }
      return new Promise((resolve) =>
        execFile(phone.shell, ['-c', onHost], options, (error, stdout, stderr) =>
          resolve({ stdout, stderr, code: error?.code ?? 0 }),
        ),
      )
    },
    dumps: () => lines('dumps.log'),
    roundTrips: () => lines('services.log').length,
    leftovers: () => fs.readdirSync(path.join(root, 'data', 'local', 'tmp')),
  }
  phone.show(fixture('settings'))
  return phone
}

let system

async function askSystem(request, root) {
  system ??= new Worker(path.join(PHONE, 'system.js'))
  system.unref()
  const { port1, port2 } = new MessageChannel()
  system.postMessage({ request, root, replyTo: port2 }, [port2])
  const [reply] = await once(port1, 'message')
  port1.close()
  return reply
}

/**
 * Puts the Garden app on a phone. `state` is as in phone/app.js, and `page` opens one of phone/pages.js.
 * Reach it through `run`, through `su` with `env`, or through adb if `phone` came from `startAdb`.
 */
async function gardenPhone(state = {}, phone = phoneFiles()) {
  const { root } = phone
  phone.put('port', `${await askSystem('port')}\n`)
  Object.assign(phone, {
    state: () => readState(root),
    set: (changes) => withState(root, (current) => void Object.assign(current, changes)),
    reset({ page, ...changes } = {}) {
      const fresh = newState()
      writeState(root, { ...fresh, history: [...fresh.history, ...(page ? [page] : [])], ...changes })
      phone.show('')
      phone.lines.length = 0
    },
    /** Sets how the next dumps go, as in phone/bin/uiautomator. */
    failDumps: (...modes) => phone.put('modes', modes.map((mode) => `${mode}\n`).join('')),
    /** Starts uiautomator2's server, on a free port, and gives its URL. While it runs, every dump is killed. */
    async startServer() {
      const port = await askSystem('startServer', root)
      phone.put('server-port', String(port))
      return `http://127.0.0.1:${port}`
    },
    async stopServer() {
      fs.rmSync(path.join(root, 'server-port'))
      await askSystem('stopServer', root)
    },
    /** Add to this process's environment, for it to be in Termux on that phone. */
    termuxEnv: { DEVICE_ROOT: root, PATH: path.join(PHONE, 'termux') + path.delimiter + process.env.PATH },
  })
  phone.reset(state)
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
    return Object.assign(phone, { serial })
  }
}

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 400) throw new Error(`never came true: ${holds}`)
    await sleep(50)
  }
}

module.exports = { gardenPhone, needsAdb, phoneFiles, startAdb, until }
