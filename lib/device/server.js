'use strict'
// Carries a request to uiautomator2's server.

const { once } = require('node:events')
const http = require('node:http')
const net = require('node:net')
const { readAll } = require('../read-all.js')
const { Deadline } = require('./deadline.js')
const { unlessAborted } = require('./queue.js')

/** A dump takes about 0.3 s. A server that takes this long is stuck, and `uiautomator dump` gets its turn. */
const REQUEST_MS = 8000
const HTTP_PORT = 80

/**
 * @param {string} host
 * @param {number} port
 * @param {AbortSignal} signal destroys the socket, then or later
 */
async function connect(host, port, signal) {
  const socket = net.connect({ host, port, signal })
  await once(socket, 'connect')
  return socket
}

/**
 * @param {string} body
 * @param {URL | import('./types.d.ts').Transport} server its address, or the way to the phone that it is on
 * @param {Deadline} call
 * @returns {Promise<import('./types.d.ts').Reply>}
 */
function post(body, server, call) {
  const timeoutMs = Math.min(REQUEST_MS, call.timeoutMs / 2)
  return new Deadline(timeoutMs, call.signal).during(async ({ signal }) => {
    /** @type {net.Socket | undefined} */
    let socket
    try {
      socket = await (server instanceof URL
        ? connect(server.hostname.replace(/^\[|\]$/g, ''), Number(server.port || HTTP_PORT), signal)
        : server.connectToServer?.(signal))
      const folder = server instanceof URL ? server.pathname.replace(/\/(jsonrpc\/0)?$/, '') : ''
      return await unlessAborted(request(socket, `${folder}/jsonrpc/0`, body), signal)
    } catch (error) {
      const { message, code } = /** @type {NodeJS.ErrnoException} */ (error)
      return { isUnsent: !socket, stderr: signal.aborted ? `no answer in ${timeoutMs} ms` : message || code }
    } finally {
      socket?.destroy()
    }
  })
}

/**
 * The server needs each of these headers: without them it garbles Unicode, fails on chunks, leaks memory
 * on gzip, or stalls 40 ms on a connection that is kept.
 * @param {net.Socket | undefined} socket
 * @param {string} path
 * @param {string} body
 * @returns {Promise<import('./types.d.ts').Reply>}
 */
async function request(socket, path, body) {
  const headers = {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    'Accept-Encoding': 'identity',
    Connection: 'close',
  }
  /** @type {http.IncomingMessage} */
  const response = await new Promise((resolve, reject) => {
    http
      .request({ method: 'POST', path, headers, createConnection: () => socket }, resolve)
      .on('error', reject)
      .end(body)
  })
  if (response.statusCode !== 200) return { stderr: `HTTP status ${response.statusCode}` }
  return { stdout: (await readAll(response)).toString() }
}

module.exports = { connect, post }
