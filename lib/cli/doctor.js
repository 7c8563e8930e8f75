'use strict'
// Reports on this installation.

const { version } = require('../../package.json')

const SAMPLE = '<node class="android.widget.Button" text="确定 OK" clickable="true" bounds="[140,200][400,350]"/>'
const EXPECTED = '# 1 nodes -> 1 actionable\n270,275 | btn | 确定 OK'
const ADB_TIMEOUT_MS = 10_000

/** `adb version` starts no server and touches no device. */
async function describeAdb() {
  const outcome = await require('../adb.js')
    .adb(['version'], AbortSignal.timeout(ADB_TIMEOUT_MS))
    .catch(() => undefined)
  if (outcome?.isAdbMissing) return 'not found on PATH (only --device needs it)'
  return String(outcome?.stdout ?? '').split(/\r?\n/)[0] || 'found, but `adb version` fails'
}

function describePatch() {
  const { stdout, stderr } = require('../dsh/patcher.js').runPatcher(['--check'], { canLocate: true })
  return (stdout + stderr).trim().split('\n').at(-1)
}

/** @returns {Promise<{ stdout: string, status: number }>} only a failed self-test is a failure */
async function doctor() {
  const lines = [`version: ${version}`, `node: ${process.version} on ${process.platform}-${process.arch}`]
  let status = 0
  try {
    const { name, whyNotNative } = require('../backend.js').loadBackend()
    lines.push(`backend: ${name}`, ...(whyNotNative ? [`not native because: ${whyNotNative}`] : []))
    const output = require('../../index.js').compactUiXml(SAMPLE)
    if (output !== EXPECTED) throw new Error(`a sample screen gave ${JSON.stringify(output)}`)
    lines.push('self-test: ok', `adb: ${await describeAdb()}`, `DSH plugin: ${describePatch()}`)
  } catch (error) {
    lines.push(`self-test: failed: ${/** @type {Error} */ (error).message}`)
    status = 1
  }
  return { stdout: `${lines.join('\n')}\n`, status }
}

module.exports = { doctor }
