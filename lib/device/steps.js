'use strict'
// The table of steps, which is in Rust (src/device/plan).

const { callForData } = require('../call.js')

/** @returns {import('./types.d.ts').Verb[]} */
const verbs = () => callForData({ device: { verbs: {} } })

/**
 * Throws a RangeError with the code BAD_STEP, which says how to write them, if any of the steps is bad.
 * @param {string | undefined} steps as JSON
 * @returns {number} the default time limit for them, in milliseconds
 */
const plan = (steps) => callForData({ device: { plan: { steps } } })

module.exports = { plan, verbs }
