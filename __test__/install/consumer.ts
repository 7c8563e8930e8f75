import {
  backend,
  compactUiXml,
  diffUi,
  drawScreen,
  dumpDevice,
  findUi,
  listElements,
  measure,
  parseCentre,
  parseScreen,
  shortType,
} from 'dsh-android-compact-ui'
import type { DumpError, Flag, Point } from 'dsh-android-compact-ui'
import { patch } from 'dsh-android-compact-ui/bin/patch.js'

export async function use(bytes: Uint8Array) {
  const xml: string = await dumpDevice({ serial: 'emulator-5554', signal: AbortSignal.timeout(1000) })
  const texts: string[] = [
    ...[xml, xml].map(compactUiXml),
    findUi(bytes, 'OK', { limit: 1 }),
    diffUi(xml, bytes, { format: 'lean' }),
    drawScreen(xml, { screenshot: bytes }),
  ]
  const points: (Point | null)[] = [
    parseCentre('[0,0][9,9]'),
    parseScreen(xml).rows[0].point,
    listElements(xml)[0].bbox[0],
  ]
  const flags: Flag[] = parseScreen(bytes).rows[0].flags
  const code = (error: DumpError): string => error.code
  // @ts-expect-error There is no such format.
  compactUiXml(xml, { format: 'tiny' })
  return [
    texts,
    points,
    flags,
    code,
    backend === 'wasm',
    measure(xml, texts[0]).savedPercent.toFixed(),
    shortType(null),
    patch('.').changed,
  ]
}
