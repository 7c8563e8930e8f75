'use strict'
// One made-up input for each kind of fault that users have reported against similar tools, through the CLI.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const cases = require('./cases/cases.json')
const { cli } = require('./support/command.js')
const { casePath } = require('./support/files.js')
const { contains, pointOf } = require('./support/listing.js')

for (const { file, right, exit = 0, has = [], lacks = [], says, point } of cases) {
  test(`${file}: ${right}`, () => {
    const { status, stdout, stderr } = cli([casePath(file)])
    assert.equal(status, exit)
    for (const pattern of has) assert.match(stdout, new RegExp(pattern, 'mu'))
    for (const pattern of lacks) assert.doesNotMatch(stdout, new RegExp(pattern, 'mu'))
    if (says) assert.match(stderr, new RegExp(says, 'i'))
    if (point) {
      const at = pointOf(stdout.split('\n').find((line) => line.includes(point.row)))
      assert.deepEqual([contains(point.inside, at), contains(point.outside, at)], [true, false])
    }
  })
}
