'use strict'
// Reports on this installation.

const { version } = require('../../package.json')
const { COMMON_FLAGS, UsageError, checkFormat, deviceOptions, readFlags } = require('./options.js')

const SAMPLE = '<node class="android.widget.Button" text="确定 OK" clickable="true" bounds="[140,200][400,350]"/>'
const EXPECTED = '# 1 nodes -> 1 actionable\n270,275 | btn | 确定 OK'
const ADB_TIMEOUT_MS = 10_000

/** `adb version` starts no server and touches no device. */
async function describeAdb() {
  const ran = await require('../device/adb.js').adb(['version'], AbortSignal.timeout(ADB_TIMEOUT_MS))
  if (ran.isProgramMissing) return 'not found on PATH (only --device and the verbs need it)'
  return String(ran.output).split(/\r?\n/)[0] || 'found, but `adb version` fails'
}

function describePatch() {
  const { stdout, stderr } = require('../dsh/patcher.js').runPatcher(['--check'], { canLocate: true })
  return (stdout + stderr).trim().split('\n').at(-1)
}

/** @param {string[]} args */
function readOptions(args) {
  const { serial, server, 'no-server': noServer, format } = COMMON_FLAGS
  const { values, positionals } = readFlags(args, { serial, server, 'no-server': noServer, format })
  if (positionals.length > 0) throw new UsageError('doctor takes no arguments')
  return { ...deviceOptions(values), isJson: checkFormat(values.format) === 'json' }
}

/**
 * @param {string[]} args
 * @returns {Promise<{ stdout: string, status: number }>} only a failed self-test is a failure
 */
async function doctor(args) {
  const options = readOptions(args)
  /** @type {Record<string, string | undefined>} */
  const facts = { version, node: `${process.version} on ${process.platform}-${process.arch}` }
  let status = 0
  try {
    const { name, whyNotNative } = require('../backend.js').loadBackend()
    Object.assign(facts, { backend: name }, whyNotNative && { 'not native because': whyNotNative })
    const output = require('../../index.js').compactUiXml(SAMPLE)
    if (output !== EXPECTED) throw new Error(`a sample screen gave ${JSON.stringify(output)}`)
    facts['self-test'] = 'ok'
    facts.adb = await describeAdb()
    facts.server = await require('./server-check.js').describeServer(options)
    facts['DSH plugin'] = describePatch()
  } catch (error) {
    facts['self-test'] = `failed: ${/** @type {Error} */ (error).message}`
    status = 1
  }
  const lines = Object.entries(facts).map(([name, value]) => `${name}: ${value}`)
  const json = { ok: status === 0, ...(status !== 0 && { code: 'FAILED' }), ...facts }
  return { stdout: `${options.isJson ? JSON.stringify(json) : lines.join('\n')}\n`, status }
}

module.exports = { doctor }
