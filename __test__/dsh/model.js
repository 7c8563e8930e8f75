'use strict'
// A mock model on 127.0.0.1 that follows a script, and keeps what it was sent.

const { once } = require('node:events')
const http = require('node:http')
const { json } = require('node:stream/consumers')

const say = (content) => ({ delta: { role: 'assistant', content }, finish_reason: 'stop' })

let calls = 0
function call(name, args) {
  const toolCall = {
    index: 0,
    id: `call-${calls++}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }
  return { delta: { role: 'assistant', tool_calls: [toolCall] }, finish_reason: 'tool_calls' }
}

/** Makes DSH compact the conversation. */
const OVERFLOW = {
  error: { code: 'context_length_exceeded', type: 'invalid_request_error', message: 'maximum context length exceeded' },
}

/** `answer` gets each request's body, and gives a `say`, a `call` or `OVERFLOW`. */
async function startModel(t, answer) {
  const server = http.createServer(async (request, response) => {
    const choice = answer(await json(request))
    if (choice === OVERFLOW)
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(choice))
    const chunk = {
      choices: [{ index: 0, ...choice }],
      usage: { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 },
    }
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  return `http://127.0.0.1:${server.address().port}`
}

module.exports = { OVERFLOW, call, say, startModel }
