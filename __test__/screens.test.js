'use strict'
// Whole screens, as the model reads them and as programs do.

const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compactUiXml, parseScreen } = require('../index.js')
const { fixture } = require('./support/files.js')

const COMPACT = {
  settings: `# 52 nodes -> 9 actionable
84,168 | btn | Navigate up
996,168 | btn | Search settings | #search
- | scroll | #list
540,360 | group | Wi-Fi; HomeNet | [ON]
540,576 | group | Bluetooth | [OFF]
540,792 | group | Mobile data; 1.2 GB used this month
540,1008 | group | Airplane mode | [OFF]
540,1224 | group | Hotspot & tethering; Off
540,1440 | group | Private DNS; Automatic
# text
Network
Changes apply to every user.`,
  login: `# 17 nodes -> 6 actionable
540,775 | edit | rose@example.com; Email | #email
540,975 | edit | Password | #password | [FOCUSED] | [PASSWORD]
331,1153 | chk | Stay signed in | #remember | [ON]
540,1350 | btn | Sign in | #submit
540,1510 | txt | Forgot your password? | #forgot
540,1710 | btn | Create account | #register | [DISABLED]
# text
Sign in to Garden`,
  dialog: `# 9 nodes -> 2 actionable
655,1395 | btn | Cancel | #button2
869,1395 | btn | Delete | #button1
# text
Delete 3 photos?
They stay in the bin for 30 days, and are then deleted from…`,
  webview: `# 32 nodes -> 7 actionable
73,168 | btn | Home | #home
534,168 | edit | example.com/roses | #url_bar
1006,168 | btn | More options | #menu
- | scroll
221,855 | view | Pruning guide
371,1110 | edit | (Your email) | #news-email | [EMPTY]
884,1110 | btn | Subscribe
# text
Growing roses
Plant in full sun
Water at the base
Prune in spring
"12,345 readers"
# offscreen: Contact us; Privacy`,
  keyboard: `# 46 nodes -> 6 actionable
- | keyboard
84,168 | btn | Navigate up
980,168 | txt | Save | #save
540,355 | edit | Seeds to buy; Title | #title
540,930 | edit | Basil, thyme; Note | #body | [FOCUSED]
540,1480 | btn | Add a picture | #picture
# text
New note`,
}

const LEAN = {
  shopping: `451,168 edit 搜索商品 [EMPTY]
965,168 搜索
满49元免运费
- scroll
540,522 山东烟台红富士苹果 5斤装 单果80mm以上 脆甜多汁 产地直发 坏果包赔 新…; ¥29.90; 已售2万+
992,638 加入购物车 (山东烟台红富士苹果 5斤装 单果80m…)
540,902 云南高山蓝莓 125g×4盒; ¥45.00; 已售8000+
992,1018 加入购物车 (云南高山蓝莓 125g×4盒)
540,1282 海南贵妃芒果 3斤装; ¥19.80; 已售5万+
992,1398 加入购物车 (海南贵妃芒果 3斤装)
540,1662 广西沃柑 净重4.5斤; ¥22.50; 已售1万+
992,1778 加入购物车 (广西沃柑 净重4.5斤)
540,2042 泰国金枕榴莲 整果约2kg; ¥138.00; 已售3000+
992,2158 加入购物车 (泰国金枕榴莲 整果约2kg)
135,2316 首页 [SELECTED]
405,2316 分类
675,2316 购物车
945,2316 我的`,
  webview: `73,168 Home
534,168 edit example.com/roses
1006,168 More options
- scroll
Growing roses
Plant in full sun
Water at the base
Prune in spring
221,855 Pruning guide
371,1110 edit (Your email) #news-email [EMPTY]
884,1110 Subscribe
"12,345 readers"
# offscreen: Contact us; Privacy`,
}

for (const [format, screens] of Object.entries({ compact: COMPACT, lean: LEAN })) {
  for (const [name, expected] of Object.entries(screens)) {
    test(`${name}, ${format}`, () => assert.equal(compactUiXml(fixture(name), { format }), expected))
  }
}

test('in lean, a screen with nothing on it still says so', () => {
  assert.equal(compactUiXml('<node bounds="[0,0][9,9]"/>', { format: 'lean' }), '# 1 nodes -> 0 actionable')
})

test('parseScreen gives plain objects, with nothing cut or escaped', () => {
  const { rows, text, offscreen, ...rest } = parseScreen(fixture('webview'))
  assert.deepEqual(rest, { nodes: 32, package: 'com.example.browser' })
  assert.deepEqual(rows[5], {
    type: 'edit',
    label: '',
    context: 'Your email',
    id: 'news-email',
    point: [371, 1110],
    bounds: [42, 1050, 700, 1170],
    flags: ['EMPTY'],
  })
  assert.deepEqual([rows[3].type, rows[3].point], ['scroll', null])
  assert.equal(text.at(-1).text, '12,345 readers')
  assert.deepEqual(offscreen, ['Contact us', 'Privacy'])
  assert.match(parseScreen(fixture('dialog')).text[1].text, /deleted from \w+.*\.$/)
})
