// What the files of this folder pass to each other, and to Rust (src/device).

import type { Socket } from 'node:net'
import type { Format, Progress } from '../../index.d.ts'

/** A way to one phone. */
export interface Transport {
  /** Calls with the same key take turns, and share what they learn about the phone. */
  key: import('./queue.js').Key
  /** The arguments that choose the device, if the way is adb. */
  adbArgs?: string[]
  /** Whether this process is known to run on that phone. */
  isOnPhone?: boolean
  /** Resolves soon after the signal, and never rejects. */
  shell(line: string, signal: AbortSignal, timeoutMs: number): Promise<Reply>
  /** Opens the port where uiautomator2's server would listen on that same phone. */
  connectToServer?(signal: AbortSignal): Promise<Socket>
}

/** `Errand` in src/device/link/errand.rs. */
export type Errand =
  | { to: 'shell'; line: string; isCleanup: boolean }
  | { to: 'server'; body: string }
  | { to: 'host'; program: string; args: string[]; input: string }
  | { to: 'clock'; pauseMs: number }

/** `Reply` in the same file. */
export interface Reply {
  stdout?: string
  hadInvalidBytes?: boolean
  stderr?: string
  status?: number | null
  atMs?: number
  stop?: 'timeout' | 'cancel'
  isUnsent?: boolean
  isProgramMissing?: boolean
  isTooLarge?: boolean
  devices?: string
}

/** What a caller was last shown. Diffs start from it, and later steps' points are checked against it. */
export interface Shown {
  /** The XML of the last screen that was listed. */
  listed?: string
  /** The last search since then. */
  found?: { xml: string; points: number[][] }
  /** By `performance.now()`. */
  atMs?: number
}

export interface Call {
  /** The JSON of the steps. Without it, the call only looks. */
  steps?: string
  find?: string
  /** @default 'lean' */
  format?: Format
  /** Only what changed since `shown.listed`. */
  diff?: boolean
  shown?: Shown
  /** As `openDevice` takes it. */
  server?: string | false
  allWindows?: boolean
  /** For the queue and every errand together. By default it grows with the steps. */
  timeoutMs?: number
  /** For each `wait` step. @default 20000 */
  waitMs?: number
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
  onRetry?: (cause: Error) => void
}

export interface Report {
  done: number
  failure: { code: string; message: string } | null
  /** The `#` lines and the screen's text, for a model. */
  text: string
  notes: string[]
  screen: {
    form: 'whole' | 'diff' | 'unchanged' | 'matches'
    text: string
    xml: string
    matchCount: number
    points: number[][]
  } | null
  /** To pass to the next call, once this one's text has been shown. */
  shown: Shown
  usesServer: boolean
  /** The signal's reason, or what a callback threw, if either ended the call. */
  cancelled?: { reason: unknown }
}

/** `Parameter` in src/device/plan/verbs.rs. */
export interface Parameter {
  name: string
  /** `null` for one that is true or false. Any other is a string. */
  placeholder: string | null
  choices: string[]
  isRequired: boolean
  help: string
}

export interface Verb extends Parameter {
  options: Parameter[]
  /** As JSON. */
  example: string
  hint: string | null
}
