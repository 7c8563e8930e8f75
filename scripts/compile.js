'use strict'
// Builds the native addon for this machine, with cargo alone.

const { NATIVE_FILE } = require('../lib/native.js')
const { build, install } = require('./cargo.js')

install(build(['build']).library, NATIVE_FILE)
