export interface Input extends NodeJS.ReadableStream {
  isTTY?: boolean;
  setRawMode?(raw: boolean): unknown;
}

export interface Output extends NodeJS.WritableStream {
  isTTY?: boolean;
  columns?: number;
  rows?: number;
}

/** All that the CLI uses of its process. Only main.ts touches the real one. */
export interface System {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  /** Where the build put the packs. */
  readonly packsFolder: string;
  /** Runs `restore` before a signal or a crash ends the process. Returns how to take that back. */
  onEnd(restore: () => void): () => void;
  /** What Ctrl-C and Ctrl-Z would do if the terminal were not in raw mode. `suspend` returns on `fg`. */
  interrupt(): void;
  suspend(): void;
}
