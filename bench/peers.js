'use strict'
// The other compactors that the benchmarks run.

const { execSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { pathToFileURL } = require('node:url')

const PEER = 'mcp-devices@4.4.1'
/** It is large, and only the benchmarks need it, so it is no development dependency. */
const PEER_HOME = path.join(__dirname, '..', 'target', 'peer')

/** @typedef {{ name: string, compact: (xml: string) => string }} Peer */

/**
 * @param {string[]} modules paths of more modules that export `compactUiXml`
 * @returns {Promise<Peer[]>}
 */
async function loadPeers(modules) {
  const parser = path.join(PEER_HOME, 'node_modules', 'mcp-devices', 'dist', 'ui-tree', 'ui-parser.js')
  if (!fs.existsSync(parser)) {
    fs.mkdirSync(PEER_HOME, { recursive: true })
    execSync(`npm install --prefix . --no-save --ignore-scripts ${PEER}`, { cwd: PEER_HOME, stdio: ['ignore', 2, 2] })
  }
  const { parseUiHierarchy, formatUiTree } = await import(pathToFileURL(parser).href)
  /** @type {Peer[]} */
  const peers = [{ name: PEER, compact: (xml) => formatUiTree(parseUiHierarchy(xml)) }]
  for (const name of modules) {
    const module = await import(pathToFileURL(require.resolve(path.resolve(name))).href)
    const compact = module.compactUiXml ?? module.default?.compactUiXml
    if (typeof compact !== 'function') throw new Error(`${name} does not export compactUiXml`)
    peers.push({ name, compact })
  }
  return peers
}

module.exports = { loadPeers }
