'use strict'
// Opens a port of the phone by asking adb's own server, as uiautomator2 does. `adb forward` would open
// that port to every program on this machine, and leave it open if we were killed.

const { connect } = require('./server.js')

const ADB_PORT = 5037

/** From the variables that the adb command reads. */
function adbServerAddress() {
  const { ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS, ANDROID_ADB_SERVER_PORT } = process.env
  if (!ADB_SERVER_SOCKET) return { host: ANDROID_ADB_SERVER_ADDRESS, port: ANDROID_ADB_SERVER_PORT }
  const [, host, port] = /^tcp:(?:\[?(.*?)\]?:)?(\d+)$/.exec(ADB_SERVER_SOCKET) ?? []
  if (!port) throw new Error('ADB_SERVER_SOCKET is no TCP address')
  return { host, port }
}

/**
 * adb's protocol: a length in four hex digits and a request, answered by OKAY or FAIL.
 * @param {import('node:net').Socket} socket
 * @param {string} request
 * @returns {Promise<void>}
 */
function ask(socket, request) {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Error('nothing listens there'))
    const read = () => {
      const answer = socket.read('OKAY'.length)
      if (answer === null) return
      socket.off('readable', read).off('close', refuse)
      if (String(answer) === 'OKAY') resolve()
      else refuse()
    }
    socket.on('readable', read).on('close', refuse).on('error', reject)
    socket.write(Buffer.byteLength(request).toString(16).padStart(4, '0') + request)
  })
}

/**
 * @param {string | undefined} serial
 * @param {number} phonePort
 * @param {AbortSignal} signal
 */
async function connectThroughAdb(serial, phonePort, signal) {
  const { host, port } = adbServerAddress()
  const socket = await connect(host || '127.0.0.1', Number(port || ADB_PORT), signal)
  try {
    await ask(socket, serial ? `host:transport:${serial}` : 'host:transport-any')
    await ask(socket, `tcp:${phonePort}`)
    return socket
  } catch (error) {
    socket.destroy()
    throw error
  }
}

module.exports = { connectThroughAdb }
