'use strict'
// The clock of one call: a signal that ends it, at its time limit or when its caller says so.

const LONGEST_TIMER_MS = 2 ** 31 - 1

class Deadline {
  #controller = new AbortController()
  #startedMs = performance.now()
  #release
  signal = this.#controller.signal
  /** @type {'timeout' | 'cancel' | undefined} */
  stop
  /** @type {{ reason: unknown } | undefined} */
  cancelled

  /**
   * @param {number} timeoutMs
   * @param {AbortSignal} [callerSignal]
   */
  constructor(timeoutMs, callerSignal) {
    this.timeoutMs = timeoutMs
    const timer = setTimeout(() => this.#end('timeout'), Math.min(timeoutMs, LONGEST_TIMER_MS))
    const cancel = () => this.cancel(callerSignal?.reason)
    if (callerSignal?.aborted) cancel()
    callerSignal?.addEventListener('abort', cancel)
    this.#release = () => {
      clearTimeout(timer)
      callerSignal?.removeEventListener('abort', cancel)
    }
  }

  /** @param {'timeout' | 'cancel'} stop */
  #end(stop) {
    this.stop ??= stop
    this.#controller.abort()
  }

  /** @param {unknown} reason */
  cancel(reason) {
    this.cancelled ??= { reason }
    this.#end('cancel')
  }

  get elapsedMs() {
    return performance.now() - this.#startedMs
  }

  /**
   * Runs `work`, and then lets go of the timer and of the caller's signal.
   * @template T
   * @param {(deadline: Deadline) => Promise<T>} work
   */
  async during(work) {
    try {
      return await work(this)
    } finally {
      this.#release()
    }
  }
}

module.exports = { Deadline, LONGEST_TIMER_MS }
