'use strict'
// Times functions side by side, and prints tables.

const ROUNDS = 15
const ROUND_MS = 40

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1]

/**
 * The contestants take turns, so that a busy moment on the machine slows them alike.
 * @param {(() => unknown)[]} contestants
 * @returns {number[]} each one's median microseconds a call
 */
function race(contestants) {
  /** @param {() => unknown} contestant */
  function round(contestant) {
    const start = performance.now()
    let calls = 0
    do {
      contestant()
      calls++
    } while (performance.now() - start < ROUND_MS)
    return ((performance.now() - start) * 1000) / calls
  }
  const [, , ...warm] = Array.from({ length: ROUNDS + 2 }, () => contestants.map(round))
  return contestants.map((_, index) => median(warm.map((times) => times[index])))
}

/**
 * @param {string} title
 * @param {string[][]} rows the first is the heading
 */
function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  console.log(`\n${title}`)
  for (const row of rows)
    console.log(
      row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[column]))).join('  '),
    )
}

/** @param {number} microseconds */
const duration = (microseconds) =>
  microseconds < 10_000 ? `${microseconds.toFixed(1)} µs` : `${(microseconds / 1000).toFixed(1)} ms`

/** @param {number} value */
const ratio = (value) => `${value.toFixed(2)}x`

module.exports = { duration, median, printTable, race, ratio }
