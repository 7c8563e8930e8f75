'use strict'
// Knows what each conversation's model was last shown, and whether it still has it: a diff is sent only on top
// of a screen that it has.

/**
 * @typedef {{ text?: string, toolCallId?: string, content?: Part[] }} Part a message, or a block of one
 * @typedef {{ deriveMessages: () => Part[] }} Session
 * @typedef {{ callId?: string, signal?: AbortSignal, parent?: unknown, agent?: { session?: Session } }} Execution
 * @typedef {{ callId: string | undefined, text: string }} Sent
 * @typedef {import('../device/types.d.ts').Shown} Shown
 */

/** A model follows a few diffs well, but should not have to add up a long chain of them. */
const MAX_CHANGES = 8

/** How to read a diff, for a tool's definition. Its `# after` and `# beyond the list` lines explain themselves. */
const DIFF_WORDS = '-gone, +new or replacing the row at its x,y.'

/**
 * What was last shown, and the results that told of the last list: a whole one and each diff since.
 * @type {WeakMap<Session, { shown: Shown, sent: Sent[] }>}
 */
const conversations = new WeakMap()

/**
 * In code mode a program gets the result, and the model may never see it.
 * @param {Execution} exec
 */
const sessionOf = (exec) => (exec.parent === undefined ? exec.agent?.session : undefined)

/**
 * A tool's result is a message of its own in DSH 0.2, and a block of a user's message in 0.1.
 * @param {Session} session
 */
const toolResults = (session) =>
  session
    .deriveMessages()
    .flatMap((message) => [message, ...(message.content ?? [])])
    .filter((part) => part.toolCallId !== undefined)

/**
 * Whether each result is still in the model's context, whole and in order.
 * @param {Session} session
 * @param {Sent[]} sent
 */
function stillHas(session, sent) {
  let found = 0
  try {
    for (const { toolCallId, content } of toolResults(session)) {
      if (toolCallId === sent[found]?.callId && content?.some((part) => part.text === sent[found].text)) found++
    }
  } catch {
    // A DSH whose sessions we cannot read leaves the base in doubt.
    return false
  }
  return found === sent.length
}

/**
 * @param {Execution} exec
 * @returns {{ shown: Shown, canDiff: boolean }} what later steps' points are checked against, and whether a diff
 *   can safely start from it
 */
function recall(exec) {
  const session = sessionOf(exec)
  const known = session && conversations.get(session)
  if (!known) return { shown: {}, canDiff: false }
  return { shown: known.shown, canDiff: known.sent.length <= MAX_CHANGES && stillHas(session, known.sent) }
}

/**
 * @param {Execution} exec
 * @param {import('../device/types.d.ts').Report} report
 * @param {string} text what the model is told of it
 */
function remember(exec, { screen, shown, cancelled }, text) {
  const session = sessionOf(exec)
  // DSH puts words of its own in place of a cancelled call's result.
  if (!session || !screen || cancelled) return
  const earlier = conversations.get(session)?.sent ?? []
  const result = { callId: exec.callId, text }
  const sent = { whole: [result], diff: [...earlier, result], unchanged: earlier, matches: earlier }[screen.form]
  conversations.set(session, { shown, sent })
}

module.exports = { DIFF_WORDS, recall, remember }
