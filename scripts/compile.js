'use strict'
// Builds the native addon and the patch binary for this machine, with cargo alone.

const path = require('node:path')
const { NATIVE_FILE } = require('../lib/native.js')
const { build, install } = require('./cargo.js')

const { library, binary } = build(['build'])
install(library, NATIVE_FILE)
install(binary, path.join(path.dirname(NATIVE_FILE), path.basename(binary)))
