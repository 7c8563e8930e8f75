'use strict'
// What must hold on any screen, tried on seeded random ones.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { dump, label } = require('../fixtures/build.js')
const { compactUiXml, diffUi, findUi, parseScreen } = require('../index.js')
const { fixture } = require('./support/files.js')
const { applyDiff, contains, pointOf } = require('./support/listing.js')
const { everyOutput, property } = require('./support/property.js')
const { allNodes, damaged, randomPage, seeded } = require('./support/random.js')

const isSliver = ([left, top, right, bottom]) => Math.min(right - Math.max(left, 0), bottom - Math.max(top, 0)) <= 4

property('no input panics', 1500, (random) => {
  const xml = random.chance(50) ? dump(randomPage(random)) : fixture(random.pick(['login', 'keyboard', 'shopping']))
  assert.match(everyOutput(damaged(random, xml), 'save'), /^\["# \d+ nodes -> \d+ actionable/)
})

property('every point lies in its control, and in no control that is provably above it', 600, (random) => {
  let count = 0
  const root = randomPage(random, () => ({ id: `n${count++}`, 'drawing-order': random.below(4) }))
  const takesTaps = (each) =>
    !isSliver(each.box) && (/clickable/.test(each.properties.is) || /EditText|SeekBar/.test(each.type))
  const above = (target, branch) => {
    if (branch === target) return target.children.flatMap(allNodes)
    const next = branch.children.find((child) => allNodes(child).includes(target))
    const later = branch.children.filter(
      (child) => child.properties['drawing-order'] > next.properties['drawing-order'],
    )
    return [...later.flatMap(allNodes), ...above(target, next)]
  }
  for (const line of compactUiXml(dump(root)).split('\n').filter(pointOf)) {
    const control = allNodes(root).find((each) => each.properties.id === /#(n\d+)/.exec(line)[1])
    assert.ok(contains(control.box, pointOf(line)), line)
    assert.ok(!above(control, root).some((other) => takesTaps(other) && contains(other.box, pointOf(line))), line)
  }
})

const PIECES = [
  '|',
  ' | ',
  '\n',
  '\r',
  '\u2028',
  '\u0085',
  '\u200b',
  '\u200d',
  ' ',
  '#',
  '# error: x',
  '[ON]',
  '[',
  'ON',
  ']',
  '10,20',
  '10',
  ',',
  '-',
  '+',
  '... +3',
  'edit',
  'a',
  '&#10;',
]
const hostile = (random) => Array.from({ length: 1 + random.below(5) }, () => random.pick(PIECES)).join('')

property('no screen text forges a line, a cell or a flag', 1500, (random) => {
  const xml = dump(
    randomPage(random, () => ({
      text: hostile(random),
      desc: hostile(random),
      hint: hostile(random),
      id: random.chance(30) ? `/${hostile(random)}` : '',
    })),
  )
  const { rows } = parseScreen(xml)
  for (const format of ['compact', 'lean']) {
    const lines = compactUiXml(xml, { format, maxText: Infinity }).split(/[\n\r\u2028\u2029\u0085]/)
    const printed = lines.filter((line) => /^(\d+,\d|-)/.test(line))
    assert.deepEqual(
      printed.map((line) => pointOf(line) ?? null),
      rows.map((row) => row.point),
    )
    for (const [index, line] of printed.entries()) {
      const { label: name, context, id, flags, ends, scroll } = rows[index]
      assert.deepEqual(
        [...line.matchAll(/\[([A-Z]+)\]/g)].map((match) => match[1]),
        flags,
        line,
      )
      const cells =
        2 +
        Boolean(name || context) +
        Boolean(id) +
        flags.length +
        Boolean(ends) +
        (scroll ? 1 + scroll.sideways + scroll.wheel : 0)
      assert.equal(line.split('|').length, format === 'lean' ? 1 : cells, line)
    }
    for (const line of lines.filter((each) => /^(#|\+|\.\.\.)/.test(each)))
      assert.match(line, /^# (\d+ nodes -> \d+ actionable$|text$|offscreen: |behind$|blind: )|^\.\.\. \+\d+$/)
  }
})

test('the earlier output and the diff give the new screen', () => {
  const random = seeded(5)
  let diffs = 0
  for (let round = 0; round < 1500; round++) {
    const root = randomPage(random)
    const before = dump(root)
    for (let edits = random.below(4); edits > 0; edits--) {
      const target = random.pick(allNodes(root))
      random.pick([
        () => (target.properties.text = hostile(random)),
        () => (target.properties.is = random.pick(['', 'clickable', 'clickable checked'])),
        () => (target.box = target.box.map((edge) => edge + 10)),
        () => target.children.reverse(),
        () => target.children.pop(),
        () => target.children.unshift(label('New', target.box)),
      ])()
    }
    const options = { format: random.pick(['compact', 'lean']), maxText: random.pick([3, 25]) }
    const diff = diffUi(before, dump(root), options)
    assert.equal(applyDiff(compactUiXml(before, options), diff), compactUiXml(dump(root), options))
    diffs += diff.startsWith('# changed')
  }
  assert.ok(diffs > 400, `only ${diffs} were diffs`)
})

property('a change to one visible thing is never `# unchanged`', 2000, (random) => {
  const root = randomPage(random, () => ({ 'drawing-order': random.below(3) }))
  const visible = allNodes(root).filter((each) => !isSliver(each.box))
  const before = dump(root)
  const { properties, type } = random.pick(visible)
  const flip = (mark) => () => {
    const marks = (properties.is ?? '').split(' ')
    properties.is = (marks.includes(mark) ? marks.filter((other) => other !== mark) : [...marks, mark]).join(' ')
  }
  const isSwitch = type === 'Switch'
  const newEnd = () => (properties.text = `${properties.text ?? ''}zq9`)
  const change = random.pick([
    newEnd,
    newEnd,
    () => (properties.desc = 'zq9'),
    flip('selected'),
    flip('disabled'),
    isSwitch ? flip('checked') : newEnd,
  ])
  change()
  const options = {
    format: random.pick(['compact', 'lean']),
    maxText: random.pick([0, 2, undefined]),
    maxLabel: random.pick([8, undefined]),
    maxLine: random.pick([8, undefined]),
  }
  const diff = diffUi(before, dump(root), options)
  assert.notEqual(diff, '# unchanged')
  if (
    change === newEnd &&
    diff.startsWith('# changed') &&
    options.maxText === undefined &&
    !options.maxLabel &&
    !options.maxLine &&
    !/# behind|\.\.\. \+/.test(compactUiXml(dump(root), options))
  )
    assert.match(diff, /zq9/)
})

const NAMES = [
  ...PIECES,
  'Wi-Fi',
  'wifi',
  'Save',
  'save',
  '(',
  ')',
  '"',
  '…',
  '; ',
  '1.5',
  '15',
  '设置',
  ' and a tail that runs past the cut of any label'.repeat(2),
]

property('every row is found first by its printed name', 1000, (random) => {
  const name = () =>
    random.chance(30) ? '' : Array.from({ length: 1 + random.below(3) }, () => random.pick(NAMES)).join('')
  const xml = dump(randomPage(random, () => ({ text: name(), desc: random.chance(30) ? name() : '' })))
  for (const format of ['compact', 'lean']) {
    const before = format === 'lean' ? /^\S+( edit\b(?= |$)| slider\b(?= |$))? ?/ : /^\S+ \| \S+( \| )?/
    const rows = compactUiXml(xml, { format }).split('\n').filter(pointOf)
    const names = rows.map((row) => row.replace(before, '').replace(/( ?\|? ?\[[A-Z]+( [\d-]+)?\])+$/, ''))
    for (const [nth, printed] of names.entries()) {
      const isSame = (other) => other.replaceAll('"', '') === printed.replaceAll('"', '')
      if (!printed || names.filter(isSame).length > 1) continue
      const [, best] = findUi(xml, printed, { format }).split('\n')
      assert.deepEqual(pointOf(best ?? ''), pointOf(rows[nth]), `${printed} found ${best}`)
    }
  }
})
