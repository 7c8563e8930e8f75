/** A `uiautomator` dump: a string, or bytes in UTF-8 or in UTF-16 with a byte order mark. At most 32 MiB. */
export type Dump = string | Uint8Array | ArrayBuffer | null | undefined

export type Format = 'compact' | 'lean'

/** `null` means the default. A count may be `0` or `Infinity`. */
export interface CompactOptions {
  /** @default 'compact' */
  format?: Format | null
  /** Lines of static text. @default 25, and 60 in lean */
  maxText?: number | null
  /** Characters of each string in a label. @default 40, and 200 in lean and for a field's value */
  maxLabel?: number | null
  /** Characters of each line of static text. @default 200 */
  maxLine?: number | null
}

/**
 * The screen as lines of text, one row for each control. Content never makes it throw: a failed dump
 * gives an `# error:` line, and a cut-off or damaged one ends with `# incomplete:`.
 * @param options a number is ignored, so that `dumps.map(compactUiXml)` works
 * @throws {RangeError} over 32 MiB, 250,000 elements or 1,000 levels
 */
export function compactUiXml(xml?: Dump, options?: CompactOptions | number | null): string

export interface FindOptions {
  /** @default 'compact' */
  format?: Format | null
  /** How many matches to show. @default 10 */
  limit?: number | null
}

/**
 * `# N matches`, then the best rows and text, uncut. Searches text, descriptions, hints and ids, ignoring
 * case, spacing, character width and punctuation. A row's name as a list printed it finds that row first.
 */
export function findUi(xml: Dump, query: string, options?: FindOptions | null): string

/**
 * `# unchanged`; or `# changed` with `-` and `+` lines; or the whole new screen, when that is about as short, the
 * app changed or either dump is faulty. Use the options that `before` was shown with.
 */
export function diffUi(before: Dump, after: Dump, options?: CompactOptions | null): string

export type Point = [x: number, y: number]
/** `right` and `bottom` are exclusive. */
export type Bounds = [left: number, top: number, right: number, bottom: number]
export type Flag = 'ON' | 'OFF' | 'SELECTED' | 'DISABLED' | 'HOLD' | 'EMPTY' | 'FOCUSED' | 'PASSWORD' | 'ERROR'
/** Where something is if not in front: under a sheet, a drawer or a later page; or where a plain tap cannot reach. */
export type Layer = 'behind' | 'otherDisplay'

export interface Scroll {
  /** A swipe from here moves this container. */
  point: Point
  vertical: boolean
  sideways: boolean
  /** Whether it is a picker's wheel. */
  wheel: boolean
  /** What the wheel rests on. */
  value?: string
}

export interface Row {
  type: string
  /** Its strings, uncut, joined by `; `. Empty if it has none. */
  label: string
  /** The text that it borrows to be told apart. Past 200 characters it is cut, and ends in `…`. */
  context?: string
  id?: string
  /** Where to tap. `null` for a scrollable container, a progress indicator and the keyboard. */
  point: Point | null
  bounds: Bounds
  flags: Flag[]
  layer?: Layer
  scroll?: Scroll
  /** The two ends of a slider. */
  ends?: [Point, Point]
}

export interface StaticText {
  text: string
  /** `null` for a toast, and if something covers all of it. */
  point: Point | null
  bounds: Bounds
  layer?: Layer
}

export interface Screen {
  /** How many nodes the dump has. */
  nodes: number
  /** The app in the largest window. */
  package: string
  /** Those in front come first. */
  rows: Row[]
  text: StaticText[]
  /** Names of controls that have no position. */
  offscreen: string[]
  /** What exposes nothing to a dump, so that only a screenshot shows it. */
  blind?: 'screen' | 'webView'
}

/** What the functions that return data throw. docs/troubleshooting.md lists the codes. */
export interface DumpError extends Error {
  code: string
  /** For a cut-off or damaged dump, the result for as much as could be read. */
  partial?: unknown
}

/**
 * The rows and text as plain objects.
 * @throws {DumpError}
 */
export function parseScreen(xml: Dump): Screen

/** A match. Static text has the type `text`, and itself as its label. */
export interface Hit extends Row {
  kind: 'row' | 'text'
}

/**
 * What {@link findUi} finds, as objects, best first. Without a `limit` it gives them all.
 * @throws {DumpError}
 */
export function findRows(xml: Dump, query: string, options?: Pick<FindOptions, 'limit'> | null): Hit[]

export interface ElementOptions {
  /** Take the nodes where this is `true`. @default 'clickable' */
  attribute?: string | null
  /** End each uid with the node's index. @default true */
  addIndex?: boolean | null
  /** Skip a node whose centre is within this many pixels of one already taken. @default 30 */
  minDistance?: number | null
}

export interface UiElement {
  uid: string
  bbox: [topLeft: Point, bottomRight: Point]
  attrib: string
}

/**
 * AppAgent's element list, with the same uids.
 * @throws {DumpError}
 */
export function listElements(xml: Dump, options?: ElementOptions | null): UiElement[]

export interface DrawOptions extends Omit<CompactOptions, 'format'> {
  /** A PNG, JPEG or WebP image of the same screen. */
  screenshot?: Uint8Array | ArrayBuffer | null
}

/**
 * An SVG of each row's box, point and label.
 * @throws {DumpError}
 */
export function drawScreen(xml: Dump, options?: DrawOptions | null): string

export interface DeviceOptions {
  /** By default `ANDROID_SERIAL`, else the only device. */
  serial?: string
  /** Every window, not only the active one. Android 11 and later. @default false */
  windows?: boolean
  /** As for {@link openDevice}. */
  server?: string | false
  /** For the wait in the queue and all attempts together. @default 45000 */
  timeoutMs?: number
  signal?: AbortSignal
  /** Called before each new attempt. */
  onRetry?: (cause: Error) => void
}

/**
 * A fresh dump through `adb`. If a keyboard is open, a comment after the XML says where, and every function
 * here reads it. Rejects with a {@link DumpError}, or with the signal's reason.
 */
export function dumpDevice(options?: DeviceOptions | null): Promise<string>

/** A point such as `'540,360'`, a row's name as printed, one whole string of a name, or `#id`. */
export type Target = string

/** docs/acting.md has the rules that each step follows. */
export type Step =
  | { tap: Target }
  | { hold: Target }
  /** Replaces the text of that field, else of the focused one. At most 10,000 characters. */
  | { type: string; into?: Target; append?: boolean; enter?: boolean }
  /** Reveals what lies that way, by most of a page, or until that text shows. */
  | { scroll: 'down' | 'up' | 'left' | 'right'; in?: Target; until?: string }
  /** Drags from one point to another. */
  | { swipe: string; to: string }
  /** `'back'`, `'home'`, `'enter'`, or any Android key name. */
  | { press: string }
  /** Launches the app with this package name. */
  | { open: string }
  /** Waits for text to show, or to go: for 20 s, or for the call's `timeoutMs` if it has one. */
  | { wait: string; gone?: boolean }

/** Runs one line of ASCII in the phone's shell. `timeout` is in milliseconds, for a way that needs one. */
export type Run = (
  line: string,
  options: { signal: AbortSignal; timeout: number },
) => Promise<{ stdout?: string | Uint8Array; stderr?: string | Uint8Array; code?: number | null }>

export interface OpenOptions {
  /** For adb. By default `ANDROID_SERIAL`, else the only device. */
  serial?: string | null
  /** Another way to the phone's shell than adb. */
  run?: Run | null
  /**
   * The URL of uiautomator2's server on that phone, or `false` never to use one. By default
   * `DSH_COMPACT_UI_SERVER`, else one that is found through adb when a dump is killed.
   */
  server?: string | false | null
  /** @default 'lean' */
  format?: Format | null
}

export interface Progress {
  /** From 1. */
  step: number
  steps: number
  /** Such as `scroll down until "About" (try 3)`. It never holds the text to type. */
  message: string
}

export interface CallOptions {
  /** For the whole call, its wait in the queue included. By default 45000, and more for each step. */
  timeoutMs?: number | null
  signal?: AbortSignal | null
}

export interface ActOptions extends CallOptions {
  /** Only what changed since this device's last list. @default false */
  diff?: boolean | null
  /** Called as each step starts, and as a scroll or a wait repeats. */
  onProgress?: ((progress: Progress) => void) | null
}

export interface LookOptions extends CallOptions, Pick<ActOptions, 'diff'> {
  /** Only the rows and text that match. */
  find?: string | null
}

export interface Result {
  ok: boolean
  /** For a model: `#` lines that say what happened, and then the screen. */
  text: string
  /** How many steps were carried out. */
  done: number
  /** Missing if no capture could be made. */
  screen?: Screen
  /** Names the failure. `MAYBE_DONE` means that the step after those done may have been done too. */
  code?: string
}

export interface Device {
  /** Rejects only on a bad argument, or with the signal's reason. */
  look(options?: LookOptions | null): Promise<Result>
  /**
   * Checks up to 20 steps, carries them out up to the first that fails, and gives the screen after them.
   * Rejects only on a bad argument, or with the signal's reason, which then has the {@link Result} so far
   * as its `result`.
   */
  act(steps: Step | readonly Step[], options?: ActOptions | null): Promise<Result>
  /** PNG bytes, over adb only. Rejects with a {@link DumpError}, or with the signal's reason. */
  screenshot(options?: CallOptions | null): Promise<Uint8Array>
}

/** A phone to look at and act on. Nothing is sent until the first call. */
export function openDevice(options?: OpenOptions | null): Device

export interface Savings {
  rawChars: number
  compactChars: number
  rawTokens: number
  compactTokens: number
  savedPercent: number
}

/** An estimate from lengths alone: tokens are characters divided by `charsPerToken` (3.5). */
export function measure(xml: Dump, compact: Dump, charsPerToken?: number | null): Savings

/** The centre of `'[140,200][400,350]'`, rounded down; `null` if it is missing, malformed, empty or inverted. */
export function parseCentre(bounds?: string | null): Point | null

/** `'btn'` for `'android.widget.Button'`; an unknown class in lower case; `'?'` for none. */
export function shortType(className?: string | null): string

/** Where the Rust code runs. `DSH_COMPACT_UI_BACKEND` forces one. */
export const backend: 'native' | 'wasm'
