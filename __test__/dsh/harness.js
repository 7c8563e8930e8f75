'use strict'
// Installs the real DeepSeek Harness under target/, and runs it with a plugin laid out as on the phone.

const { execFile, execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')
const { patch } = require('../../bin/patch.js')
const { ROOT, scratch, write } = require('../support/files.js')

const PREFIX = path.join(ROOT, 'target', 'dsh')
const DSH = path.join(PREFIX, 'lib', 'node_modules', '@deepseek-ai', 'dsh')
const PLUGIN = path.join(DSH, 'node_modules', 'dsh-android-control')
const NODE = path.join(PREFIX, 'bin', 'node')

const PROFILE = [
  ...['hmr', 'bash-sandbox', 'sandbox', 'permission', 'session-telemetry-otel'].map((id) => ({ id, disabled: true })),
  {
    insert: [
      { id: 'bash-local', name: '@deepseek-ai/dsh-bash-local' },
      { id: 'android-control', name: 'dsh-android-control' },
    ],
  },
]

function install() {
  const npm = (...args) =>
    execFileSync('npm', ['install', '--global', '--ignore-scripts', '--prefix', PREFIX, ...args], {
      stdio: ['ignore', 2, 2],
    })
  // Later releases of its dependencies break this version's start.
  if (!fs.existsSync(DSH)) npm('--before=2026-08-20', '@deepseek-ai/dsh@0.1.0-rc.8')
  if (!fs.existsSync(NODE)) npm(`node-${process.platform}-${process.arch}@22`)
}

/** `source` is the plugin's folder. It is copied into DSH, and the copy is patched. */
function installPatched(source, options) {
  install()
  fs.rmSync(PLUGIN, { recursive: true, force: true })
  fs.cpSync(source, PLUGIN, { recursive: true })
  return patch(PLUGIN, options)
}

/** One whole turn, in an environment that names no address but the mock model's. */
async function runTurn(task, { url, phone }) {
  const home = scratch()
  const profile = path.join(home, '.dsh', 'profiles', 'headless')
  write(path.join(profile, 'cordis.patch.yml'), JSON.stringify(PROFILE))
  fs.mkdirSync(path.join(profile, 'node_modules'))
  fs.symlinkSync(PLUGIN, path.join(profile, 'node_modules', 'dsh-android-control'))
  const env = {
    ...phone.env,
    HOME: home,
    TMPDIR: home,
    DSH_HOME: path.join(home, '.dsh'),
    DSH_COMPACT_UI_BACKEND: process.env.DSH_COMPACT_UI_BACKEND,
    DSH_COMPACT_UI_SERVER: 'off',
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_OTLP_URL: url,
    DEEPSEEK_API_KEY: 'sk-made-up',
    DEEPSEEK_BASE_URL: url,
    DEEPSEEK_SEARCH_BASE_URL: url,
  }
  const args = ['--expose-internals', path.join(DSH, 'lib', 'bin.js'), '--profile', 'headless', task]
  return promisify(execFile)(NODE, args, { cwd: home, env, timeout: 120_000 })
}

module.exports = { installPatched, runTurn }
