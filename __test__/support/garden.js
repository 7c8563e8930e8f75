'use strict'
// A device on a stand-in phone with the Garden app (phone/pages.js), through `run`.

const { openDevice } = require('../../index.js')
const { gardenPhone } = require('./phone.js')

const needsBash = process.platform === 'win32' && 'needs bash'

async function openGarden(state, options) {
  const phone = await gardenPhone(state)
  return { phone, device: openDevice({ run: phone.run, ...options }), events: () => phone.state().events }
}

/** The state with the form open, and the keyboard up in one of its fields. */
const typingIn = (focus, fields = {}) => ({ page: 'form', focus, isKeyboardOpen: true, fields })

/** The `#` lines that start a result, up to the app's. */
const notesOf = ({ text }) => text.split(/^# app: /m)[0].trimEnd()

module.exports = { needsBash, notesOf, openGarden, typingIn }
