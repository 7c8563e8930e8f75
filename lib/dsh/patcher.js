'use strict'
// Runs the Rust patcher (src/patch).

const path = require('node:path')
const check = require('../arguments.js')
const { callPatcher } = require('../call.js')
const { host } = require('./host.js')

/** @param {boolean} canLocate */
const machine = (canLocate) => ({
  package: path.join(__dirname, '..', '..'),
  isAndroidRoot: process.platform === 'android' && process.getuid?.() === 0,
  runId: { process: process.pid, nonce: Math.floor(Math.random() * 2 ** 32) },
  canLocate,
})

/** @type {typeof import('../../bin/patch.d.ts').patch} */
function patch(dir, options) {
  const { dryRun, format, actions } = check.options(options)
  const folder = check.text('dir', dir) || check.wrongType('dir', "the plugin's folder", dir)
  const wishes = { format: check.format(format), actions: check.flag('actions', actions) }
  const request = { folder, isDryRun: Boolean(dryRun), wishes, machine: machine(false) }
  return callPatcher({ patch: request }, host)
}

/**
 * @param {string[]} args
 * @param {{ canLocate: boolean }} options whether the plugin's folder may be left out
 * @returns {{ stdout: string, stderr: string, status: number }}
 */
function runPatcher(args, { canLocate }) {
  return callPatcher({ run: { args, machine: machine(canLocate) } }, host)
}

module.exports = { patch, runPatcher }
