'use strict'
// Builds the native addon and the patch binary for this machine, with cargo alone.

const path = require('node:path')
const { NATIVE_FILE } = require('../lib/native.js')
const { buildNative, install } = require('./cargo.js')

const { library, binary } = buildNative([])
install(library, NATIVE_FILE)
install(binary, path.join(path.dirname(NATIVE_FILE), path.basename(binary)))
