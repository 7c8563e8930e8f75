'use strict'
// The two programs that patch: the binary, and bin/patch.js on the back end under test.

const path = require('node:path')
const { run } = require('./command.js')
const { ROOT } = require('./files.js')

const BINARY = path.join(ROOT, 'native', process.platform === 'win32' ? 'patch.exe' : 'patch')
const RESTART = 'Restart `dsh web` to load the change.\n'
/** What a plain patch ends with. */
const ADVICE = `${RESTART}With --actions, the model also gets android_act, which acts and lists the new screen in one call.\n`

function patcherOf(program, ...first) {
  function patcher(...args) {
    const result = run(program, [...first, ...args])
    // On Windows the binary names files in their canonical form.
    return { ...result, stdout: result.stdout.replaceAll('\\\\?\\', '') }
  }
  return Object.assign(patcher, { program, first })
}

const PATCHERS = {
  'the binary': patcherOf(BINARY),
  'bin/patch.js': patcherOf(process.execPath, path.join(ROOT, 'bin', 'patch.js')),
}

module.exports = { ADVICE, BINARY, PATCHERS, RESTART }
