'use strict'
// Reads the `server` option, and the variable that sets its default.

const VARIABLE = 'DSH_COMPACT_UI_SERVER'

/** Where uiautomator2's server listens, unless its user says otherwise. */
const SERVER_PORT = 9008

/**
 * @param {unknown} option
 * @returns {URL | false | undefined} `false` forbids a server, and `undefined` leaves it to be found
 */
function serverAddress(option) {
  const value = option ?? (process.env[VARIABLE] || undefined)
  if (value === undefined) return undefined
  if (value === false || value === 'off') return false
  const expected = `must be a URL such as http://127.0.0.1:${SERVER_PORT}, or ${option == null ? 'off' : 'false'}`
  const name = option == null ? VARIABLE : 'server'
  if (typeof value !== 'string' && !(value instanceof URL))
    throw new TypeError(`${name} ${expected}, not ${typeof value}`)
  try {
    const url = new URL(value)
    if (url.protocol === 'http:') return url
  } catch {
    // It gets the same message as any other address that we cannot use.
  }
  throw Object.assign(new RangeError(`${name} ${expected}, not '${value}'`), { code: 'BAD_OPTION' })
}

module.exports = { SERVER_PORT, VARIABLE, serverAddress }
