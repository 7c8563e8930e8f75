'use strict'
// Tells `doctor` whether captures would go through uiautomator2's server.

const { adbTransport } = require('../device/adb.js')
const { Deadline } = require('../device/deadline.js')
const { runTransport } = require('../device/run.js')
const { serverAddress } = require('../device/server-address.js')
const { post } = require('../device/server.js')
const { call, callForData } = require('../call.js')

const TIMEOUT_MS = 6000

/**
 * Asks for one dump, since the server answers a ping even when it can no longer see the screen.
 * @param {URL | import('../device/types.d.ts').Transport} server
 * @returns {Promise<string | null>} why it gave none
 */
async function trouble(server) {
  const body = call({ device: { serverProbe: {} } })
  const reply = await new Deadline(TIMEOUT_MS).during((deadline) => post(body, server, deadline))
  return callForData({ device: { checkServerProbe: reply } })
}

/**
 * It starts neither that server nor adb's, and runs nothing on the phone.
 * @param {{ serial?: string, server?: string | false }} options
 */
async function describeServer({ serial, server }) {
  let address
  try {
    address = serverAddress(server)
  } catch (error) {
    return /** @type {Error} */ (error).message
  }
  if (address === false) return 'off'
  const inUse = 'in use; it opens a shell with no password to the network (see docs/server.md)'
  if (address) {
    const why = await trouble(address)
    return why ? `${address.origin} is not in use: ${why}` : `${address.origin} is ${inUse}`
  }
  if (!(await trouble(adbTransport(serial)))) return `found through adb, and ${inUse}`
  const loopback = runTransport(async () => ({}), { isOnPhone: true })
  if (process.platform === 'android' && !(await trouble(loopback))) return `found on this phone, and ${inUse}`
  return 'none in use, so captures go through `uiautomator dump` (see docs/server.md)'
}

module.exports = { describeServer }
