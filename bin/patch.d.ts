export interface PatchOptions {
  /** Check everything, and write nothing. */
  dryRun?: boolean | null
  /** The tool's format. By default an earlier patch's, else `'compact'`. */
  format?: 'compact' | 'lean' | null
  /** Also add the tool `android_act`. `true` implies lean, unless `format` is given. By default as an earlier patch has it. */
  actions?: boolean | null
}

export interface PatchResult {
  /** Whether the plugin changed or, on a dry run, would. */
  changed: boolean
  /** Why nothing was written: `'already patched'`, `'dry run'`, or the cause of a refusal. */
  reason?: string
  /** The plugin's `index.js`. */
  target: string
}

/** The comment that version 1.0's patcher left in a plugin. Later patches do not have it. */
export const MARK: '/*__COMPACT_UI__*/'

/** Patches the `dsh-android-control` plugin in `dir`. A refusal is a result, not an exception. */
export function patch(dir: string, options?: PatchOptions | null): PatchResult
