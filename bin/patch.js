#!/usr/bin/env node
'use strict'
// Version 1.0's entry point to the patcher, as a command and as a module.

const { patch, runPatcher } = require('../lib/dsh/patcher.js')

exports.MARK = '/*__COMPACT_UI__*/'
exports.patch = patch

if (require.main === module) {
  process.exitCode = require('../lib/cli/print.js').printReport(runPatcher(process.argv.slice(2), { canLocate: false }))
}
