'use strict'
// Knows which screen each conversation's model still has, so that a diff is sent only on top of one.

/**
 * @typedef {{ type: string, text?: string, toolCallId?: string, content?: Block[] }} Block
 * @typedef {{ deriveMessages: () => { content: Block[] }[] }} Session
 * @typedef {{ callId?: string, signal?: AbortSignal, parent?: unknown, agent?: { session?: Session } }} Execution
 * @typedef {{ callId: string | undefined, text: string }} Sent
 */

/** A model follows a few diffs well, but should not have to add up a long chain of them. */
const MAX_CHANGES = 8

/**
 * The last screen, and the results that told of it: a whole listing and each diff since.
 * @type {WeakMap<Session, { xml: string, sent: Sent[] }>}
 */
const conversations = new WeakMap()

/**
 * In code mode a program gets the result, and the model may never see it.
 * @param {Execution} exec
 */
const sessionOf = (exec) => (exec.parent === undefined ? exec.agent?.session : undefined)

/**
 * Whether each result is still in the model's context, whole and in order.
 * @param {Session} session
 * @param {Sent[]} sent
 */
function stillHas(session, sent) {
  let found = 0
  for (const block of session.deriveMessages().flatMap((message) => message.content)) {
    const isNext = block.type === 'tool-result' && block.toolCallId === sent[found]?.callId
    if (isNext && block.content?.some((part) => part.text === sent[found]?.text)) found++
  }
  return found === sent.length
}

/**
 * @param {Execution} exec
 * @returns {string | undefined} the dump that a diff can safely start from
 */
function baseFor(exec) {
  const session = sessionOf(exec)
  const known = session && conversations.get(session)
  try {
    return known && known.sent.length <= MAX_CHANGES && stillHas(session, known.sent) ? known.xml : undefined
  } catch {
    // A DSH whose sessions we cannot read leaves the base in doubt.
    return undefined
  }
}

/**
 * @param {Execution} exec
 * @param {string} xml
 * @param {string} text what the model is told about it
 */
function remember(exec, xml, text) {
  const session = sessionOf(exec)
  if (!session || text === '# unchanged') return
  const earlier = text.startsWith('# changed\n') ? (conversations.get(session)?.sent ?? []) : []
  conversations.set(session, { xml, sent: [...earlier, { callId: exec.callId, text }] })
}

module.exports = { baseFor, remember }
