'use strict'
// Carries a capture to the phone through adb.

const { spawn } = require('node:child_process')
const { capture } = require('./capture.js')
const { readAll } = require('./read-all.js')

/**
 * @param {string[]} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<import('./capture.js').Outcome>}
 */
async function adb(args, signal) {
  // `adb shell` would swallow the caller's standard input.
  const child = spawn('adb', args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
    killSignal: 'SIGKILL',
    windowsHide: true,
  })
  const ended = new Promise((resolve, reject) => child.on('close', resolve).on('error', reject))
  try {
    const [, stdout, stderr] = await Promise.all([ended, readAll(child.stdout), readAll(child.stderr)])
    return { isAdb: true, stdout, stderr: stderr.toString() }
  } catch (error) {
    child.kill('SIGKILL')
    child.stdout.destroy()
    child.stderr.destroy()
    const { code, syscall, message } = /** @type {NodeJS.ErrnoException} */ (error)
    if (!syscall) throw error
    return { isAdb: true, isAdbMissing: code === 'ENOENT', stderr: message }
  }
}

/**
 * @param {import('../index.d.ts').DeviceOptions} options
 * @returns {Promise<string>}
 */
function dumpDevice({ serial, ...options }) {
  const device = serial || process.env.ANDROID_SERIAL || undefined
  /** @type {Parameters<typeof capture>[0]} */
  const run = async (line, signal) => {
    const outcome = await adb([...(device ? ['-s', device] : []), 'shell', line], signal)
    const isAmbiguous = outcome.stderr?.includes('more than one')
    return isAmbiguous ? { ...outcome, devices: String((await adb(['devices'], signal)).stdout) } : outcome
  }
  return capture(run, { ...options, device })
}

module.exports = { adb, dumpDevice }
