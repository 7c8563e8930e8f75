'use strict'
// The operating system that the Rust patcher works through (src/api/host.rs).

const { execSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { getSystemErrorMap } = require('node:util')

const TERMUX_PREFIX = '/data/data/com.termux/files/usr'
/** What chown takes for an owner that is to stay. */
const UNCHANGED = -1

/** @typedef {{ mode: number, owner: { user: number, group: number } | null }} Access */

/**
 * @param {fs.Stats} stats
 * @returns {Access}
 */
const accessOf = ({ mode, uid, gid }) => ({
  mode: mode & 0o7777,
  owner: process.platform === 'win32' ? null : { user: uid, group: gid },
})

/** @returns {string[]} */
function npmRoot() {
  try {
    return [execSync('npm root -g', { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'], timeout: 30_000 }).trim()]
  } catch {
    // Without npm, the other places still count.
    return []
  }
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const FUNCTIONS = {
  read: (/** @type {string} */ file) => fs.readFileSync(file, 'base64'),
  stat(/** @type {string} */ file) {
    const stats = fs.statSync(file)
    return { isFolder: stats.isDirectory(), access: accessOf(stats) }
  },
  entry(/** @type {string} */ file) {
    const stats = fs.lstatSync(file)
    if (stats.isFile()) return 'file'
    return stats.isDirectory() ? 'folder' : 'other'
  },
  realPath: (/** @type {string} */ file) => fs.realpathSync.native(file),
  list: (/** @type {string} */ folder) => fs.readdirSync(folder),
  create(/** @type {string} */ file, /** @type {string} */ base64, /** @type {number} */ mode) {
    const descriptor = fs.openSync(file, 'wx')
    try {
      fs.fchmodSync(descriptor, mode)
      fs.writeFileSync(descriptor, Buffer.from(base64, 'base64'))
      fs.fsyncSync(descriptor)
    } finally {
      fs.closeSync(descriptor)
    }
  },
  makeFolder(/** @type {string} */ folder, /** @type {number | null} */ mode) {
    fs.mkdirSync(folder)
    if (mode !== null) fs.chmodSync(folder, mode)
  },
  setOwner: (/** @type {string} */ file, /** @type {number | null} */ user, /** @type {number} */ group) =>
    fs.chownSync(file, user ?? UNCHANGED, group),
  rename: fs.renameSync,
  remove: (/** @type {string} */ file) => fs.rmSync(file, { recursive: true, force: true }),
  isRunning(/** @type {number} */ id) {
    try {
      // Signal 0 only asks whether the process is there.
      return process.kill(id, 0)
    } catch (error) {
      return /** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH'
    }
  },
  sleep: (/** @type {number} */ ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms),
  places: () => ({
    dshHome: process.env.DSH_HOME || path.join(os.homedir(), '.dsh'),
    npmRoots: [...new Set([...npmRoot(), path.join(process.env.PREFIX || TERMUX_PREFIX, 'lib', 'node_modules')])],
  }),
}

/** @type {import('../backend.js').Host} */
function host(question) {
  const [name, ...args] = JSON.parse(question)
  try {
    return JSON.stringify({ value: FUNCTIONS[name](...args) ?? null })
  } catch (error) {
    const { code, errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error)
    return JSON.stringify({ error: { message: getSystemErrorMap().get(errno)?.[1] ?? message, code } })
  }
}

module.exports = { host }
