'use strict'
// Takes turns per device, since two dumps at once kill each other, and two actions would interleave.

/** Stands for whichever device adb picks, which may be any of the named ones. */
const ANY_DEVICE = ''

/** @typedef {string | object} Key a serial, or the function that reaches a device whose serial is unknown */

const SHARED = Symbol.for('dsh-android-compact-ui.queue')

/**
 * The last job in line for each device. It is shared between copies of this package, since a patched
 * plugin has a copy of its own.
 * @type {Map<Key, Promise<unknown>>}
 */
const tails = Reflect.get(globalThis, SHARED) ?? new Map()
Reflect.set(globalThis, SHARED, tails)

/** @type {(one: Key, other: Key) => boolean} */
const mayBeSame = (one, other) =>
  one === other || ([one, other].includes(ANY_DEVICE) && typeof one === 'string' && typeof other === 'string')

/**
 * Runs `job` when the device is free. The signal ends the wait, without letting later jobs jump the queue.
 * @template T
 * @param {Key} device
 * @param {AbortSignal | undefined} signal
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
function inTurn(device, signal, job) {
  const rivals = [...tails].filter(([other]) => mayBeSame(device, other))
  const turn = Promise.all(rivals.map(([, tail]) => tail))
  const result = unlessAborted(turn, signal).then(job)
  const tail = Promise.allSettled([turn, result]).then(() => {
    if (tails.get(device) === tail) tails.delete(device)
  })
  tails.set(device, tail)
  return result
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

module.exports = { ANY_DEVICE, inTurn, unlessAborted }
