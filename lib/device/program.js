'use strict'
// Runs a program on this machine, with no shell.

const { spawn } = require('node:child_process')
const { readAll } = require('../read-all.js')
const { Deadline } = require('./deadline.js')
const { decode } = require('./decode.js')

/** Termux's commands hang for good when its Termux:API app is missing. */
const HOST_PROGRAM_MS = 5000

/**
 * Never rejects. The signal kills the program, and what it had printed by then is kept.
 * @param {string} program
 * @param {string[]} args
 * @param {{ signal?: AbortSignal, input?: string }} [options]
 * @returns {Promise<import('./types.d.ts').Reply & { output: Buffer }>} with stdout as bytes, in `output`
 */
async function runProgram(program, args, { signal, input } = {}) {
  /** @type {Buffer[]} */
  const printed = []
  /** @type {import('node:child_process').ChildProcessWithoutNullStreams | undefined} */
  let child
  try {
    const started = (child = spawn(program, args, { signal, killSignal: 'SIGKILL', windowsHide: true }))
    // A program need not read its input.
    child.stdin.on('error', () => {}).end(input)
    child.stdout.on('data', (chunk) => printed.push(chunk))
    const ended = new Promise((resolve, reject) => started.on('close', resolve).on('error', reject))
    const [status, output, stderr] = await Promise.all([ended, readAll(child.stdout), readAll(child.stderr)])
    return { status, output, stderr: stderr.toString() }
  } catch (error) {
    child?.kill('SIGKILL')
    child?.stdout?.destroy()
    child?.stderr?.destroy()
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error)
    const isTooLarge = code === 'TOO_LARGE'
    const output = Buffer.concat(isTooLarge ? [] : printed)
    return { output, stderr: message, isTooLarge, isUnsent: !child?.pid, isProgramMissing: code === 'ENOENT' }
  }
}

/**
 * @param {Awaited<ReturnType<typeof runProgram>>} ran
 * @returns {import('./types.d.ts').Reply}
 */
const withText = ({ output, ...reply }) => ({ ...reply, ...decode(output) })

/**
 * @param {{ program: string, args: string[], input: string }} errand
 * @param {AbortSignal} callSignal
 */
const runOnHost = ({ program, args, input }, callSignal) =>
  new Deadline(HOST_PROGRAM_MS, callSignal).during(({ signal }) =>
    runProgram(program, args, { signal, input }).then(withText),
  )

module.exports = { runOnHost, runProgram, withText }
