'use strict'
// The file system that the Rust patcher works through (src/api/host.rs).

const { execSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { getSystemErrorMap } = require('node:util')

const TERMUX_PREFIX = '/data/data/com.termux/files/usr'

/** @typedef {{ mode: number, owner: { user: number, group: number } | null }} Access */

/**
 * @param {fs.Stats} stats
 * @returns {Access}
 */
const accessOf = ({ mode, uid, gid }) => ({
  mode: mode & 0o7777,
  owner: process.platform === 'win32' ? null : { user: uid, group: gid },
})

/**
 * @param {string} file
 * @param {Access} access
 */
function grant(file, { mode, owner }) {
  const { uid, gid } = fs.statSync(file)
  if (owner && (owner.user !== uid || owner.group !== gid)) fs.chownSync(file, owner.user, owner.group)
  fs.chmodSync(file, mode)
}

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
  realPath: (/** @type {string} */ file) => fs.realpathSync.native(file),
  list: (/** @type {string} */ folder) => fs.readdirSync(folder),
  create(/** @type {string} */ file, /** @type {string} */ base64, /** @type {Access} */ access) {
    const descriptor = fs.openSync(file, 'wx')
    try {
      grant(file, access)
      fs.writeFileSync(descriptor, Buffer.from(base64, 'base64'))
      fs.fsyncSync(descriptor)
    } finally {
      fs.closeSync(descriptor)
    }
  },
  makeFolder(/** @type {string} */ folder, /** @type {Access} */ access) {
    fs.mkdirSync(folder)
    grant(folder, access)
  },
  rename: fs.renameSync,
  remove: (/** @type {string} */ file) => fs.rmSync(file, { recursive: true, force: true }),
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
    const isMissing = code === 'ENOENT' || code === 'ENOTDIR'
    return JSON.stringify({ error: { message: getSystemErrorMap().get(errno)?.[1] ?? message, isMissing } })
  }
}

module.exports = { host }
