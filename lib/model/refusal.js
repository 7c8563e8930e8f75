'use strict'
// Tells a model that its call was refused before anything went to the phone.

/**
 * @param {unknown} error what checking the call threw
 * @returns {{ text: string, code: string }}
 */
function refusal(error) {
  const { message, code = 'FAILED' } = /** @type {NodeJS.ErrnoException} */ (error)
  return { text: `# error: nothing was done: ${message}`, code }
}

module.exports = { refusal }
