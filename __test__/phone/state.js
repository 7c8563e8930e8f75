'use strict'
// A stand-in phone's state, as a file that the test and the worker thread share.

const fs = require('node:fs')
const path = require('node:path')

function readState(root) {
  const state = JSON.parse(fs.readFileSync(path.join(root, 'state.json'), 'utf8'))
  const copied = path.join(root, 'clipboard')
  return fs.existsSync(copied) ? { ...state, clipboard: fs.readFileSync(copied, 'utf8') } : state
}

/** By a rename, so that the other thread never reads half of it. */
function writeState(root, state) {
  const draft = path.join(root, `state-${require('node:worker_threads').threadId}.json`)
  fs.writeFileSync(draft, JSON.stringify(state))
  fs.renameSync(draft, path.join(root, 'state.json'))
}

function withState(root, change) {
  const state = readState(root)
  const result = change(state)
  writeState(root, state)
  return result
}

module.exports = { readState, withState, writeState }
