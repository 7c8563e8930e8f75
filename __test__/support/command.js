'use strict'
// Runs programs as a user would.

const { spawn, spawnSync } = require('node:child_process')
const path = require('node:path')
const { ROOT } = require('./files.js')

// Or `doctor` and DSH's tool would look for uiautomator2's server on this machine's own ports.
process.env.DSH_COMPACT_UI_SERVER = 'off'

const CLI = path.join(ROOT, 'bin', 'cli.js')

/** `env` adds to this process's environment. */
function run(program, args, { env, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, ...env },
    ...options,
  })
  if (error) throw error
  return { status, stdout, stderr }
}

const node = (args, options) => run(process.execPath, args, options)
const cli = (args, options) => node([CLI, ...args], options)

/** Starts the CLI, for tests that must handle its streams. */
function startCli(args) {
  const child = spawn(process.execPath, [CLI, ...args])
  let stderr = ''
  child.stderr.on('data', (data) => (stderr += data))
  return { child, ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, stderr }))) }
}

/** Runs the CLI on a terminal, through util-linux's `script`. Both streams come back as stdout. */
function cliOnTerminal(args, options) {
  const line = [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(' ')
  return run('script', ['-qec', line, '/dev/null'], { ...options, env: { ...options?.env, SHELL: '/bin/sh' } })
}

const isInstalled = (program, flag = '--version') => spawnSync(program, [flag]).status === 0
const needsTerminal = !(process.platform === 'linux' && isInstalled('script')) && "needs util-linux's script"
const needsShell = process.platform === 'win32' && 'needs a POSIX shell'

module.exports = { CLI, cli, cliOnTerminal, isInstalled, needsShell, needsTerminal, node, run, startCli }
