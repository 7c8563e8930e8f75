'use strict'
// The way to a phone through adb.

const { runProgram, withText } = require('./program.js')
const { ANY_DEVICE } = require('./queue.js')
const { SERVER_PORT } = require('./server-address.js')

/**
 * @param {string[]} args
 * @param {AbortSignal} [signal]
 */
async function adb(args, signal) {
  const ran = await runProgram('adb', args, { signal })
  if (!ran.stderr?.includes('more than one')) return ran
  return { ...ran, devices: (await runProgram('adb', ['devices'], { signal })).output.toString() }
}

/**
 * @param {string} [serial] by default `ANDROID_SERIAL`, else the only device
 * @returns {import('./types.d.ts').Transport}
 */
function adbTransport(serial) {
  const device = serial || process.env.ANDROID_SERIAL || undefined
  const adbArgs = device ? ['-s', device] : []
  return {
    key: device ?? ANY_DEVICE,
    adbArgs,
    shell: async (line, signal) => withText(await adb([...adbArgs, 'shell', line], signal)),
    connectToServer: (signal) => require('./adb-socket.js').connectThroughAdb(device, SERVER_PORT, signal),
  }
}

module.exports = { adb, adbTransport }
