'use strict'
// The SDK is an optional peer dependency. This says how to get it, for the way that this package was installed.

const fs = require('node:fs')
const path = require('node:path')
const { name: NAME } = require('../../package.json')

const SDK = '@modelcontextprotocol/server'
const SDK_SPEC = `${SDK}@2`
const OLDEST_NODE = 20

/** @param {string} word */
function quoted(word) {
  if (process.platform === 'win32') return `"${word}"`
  return /^[\w@./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

/**
 * What npx was asked for, in a form that holds in any folder.
 * @param {string} project the folder in npx's cache
 */
function npxSource(project) {
  const wanted = require(path.join(project, 'package.json')).dependencies?.[NAME] ?? 'latest'
  return wanted.startsWith('file:') ? path.resolve(project, wanted.slice('file:'.length)) : `${NAME}@${wanted}`
}

/** The command that puts the SDK where this copy of the package looks for it. */
function installLine() {
  const root = path.join(__dirname, '..', '..')
  const modules = path.dirname(root)
  const project = path.dirname(modules)
  // A clone, where it is a development dependency.
  if (path.basename(modules) !== 'node_modules') return `npm install --include=dev --prefix ${quoted(root)}`
  if (path.basename(path.dirname(project)) === '_npx')
    return `npx -y -p ${quoted(npxSource(project))} -p ${SDK_SPEC} ${NAME} mcp`
  if (fs.existsSync(path.join(project, 'package.json'))) return `npm install --prefix ${quoted(project)} ${SDK_SPEC}`
  // A client's PATH may lead to another npm than the user's does, so the prefix is spelled out.
  const prefix = process.platform === 'win32' ? project : path.dirname(project)
  return `npm install -g --prefix ${quoted(prefix)} ${SDK_SPEC}`
}

/** Throws, with the next step, unless the SDK can be loaded. */
function checkSdk() {
  if (parseInt(process.versions.node) < OLDEST_NODE)
    throw new Error(`mcp needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}`)
  try {
    require.resolve(SDK)
  } catch {
    throw new Error(`mcp needs the MCP SDK; run: ${installLine()}`)
  }
}

module.exports = { checkSdk }
