// What components do beside drawing. They use layout effects, because the other kind waits for a frame.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { causeOf } from "../../../shared/base/text.ts";
import { t } from "../../../shared/catalogues/current.ts";
import type { Send } from "../../../shared/client/send.ts";
import type { Stored } from "./storage.ts";
import { sendUntil } from "./transport.ts";

/** Longer than the gap in a double tap, and shorter than it takes to read a screen and aim. */
const SETTLING_MS = 400;
let settling: ReturnType<typeof setTimeout> | undefined;

/** Call when the screen changes, so that a tap meant for the last one does not act on this one. */
export function swallowStrayTaps(): void {
  const page = document.documentElement;
  const keepFocus = (event: Event): void => event.preventDefault();
  page.classList.add("settling");
  page.onmousedown = keepFocus;
  clearTimeout(settling);
  settling = setTimeout(() => {
    page.classList.remove("settling");
    page.onmousedown = null;
  }, SETTLING_MS);
}

/** A `ref` for where a new screen begins. It takes the focus, and stray taps are swallowed. */
export function takeFocus(element: HTMLElement | null): void {
  if (!element) return;
  element.focus({ preventScroll: true });
  swallowStrayTaps();
}

/** Runs `start` now and whenever an input changes. Its signal aborts before the next run, and when the screen is left. */
export function useCancellable(start: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const run = new AbortController();
    start(run.signal);
    return () => run.abort();
  }, inputs);
}

/** Calls the server for as long as the component is drawn. */
export function useSend(timeoutMs?: number): Send {
  const life = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => life.abort(), []);
  return sendUntil(life.signal, timeoutMs);
}

type PageEvents = WindowEventMap & DocumentEventMap;

/** Listens on the window, which the document's events also reach. */
export function usePageEvent<Type extends keyof PageEvents>(
  type: Type,
  listener: (event: PageEvents[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useCancellable(
    (signal) => addEventListener(type, (event) => latest.current(event as PageEvents[Type]), { signal, capture: true }),
    [],
  );
}

/** Reads from storage, and draws again when another tab writes there. */
export function useStored<T>(read: () => T): T {
  const [, setWrites] = useState(0);
  const redraw = (): void => setWrites((last) => last + 1);
  usePageEvent("storage", redraw);
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  usePageEvent("pageshow", redraw);
  return read();
}

/** Reads something that time changes, and draws again when it has. */
export function useTicking<T>(read: () => T, everyMs: number): T {
  const [, setRead] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  useLayoutEffect(() => {
    const timer = setInterval(() => setRead(latest.current()), everyMs);
    return () => clearInterval(timer);
  }, []);
  return read();
}

/** State for a `tabSecret` that signs someone in. Leaving the page ends it, since Back could bring the page to anyone. */
export function useUntilLeft<T>(secret: Stored<T | undefined>): [T | undefined, (value: T | undefined) => void] {
  const [value, setValue] = useState(secret.get);
  const change = (next: T | undefined): void => {
    secret.set(next);
    setValue(next);
  };
  usePageEvent("pagehide", () => change(undefined));
  return [value, change];
}

export interface Loading<T> {
  value?: T;
  problem?: string;
  retry(): void;
}

/** Loads when the component appears, and again when an input changes. The last value stays until the next has come. */
export function useLoading<T>(load: (send: Send) => Promise<T>, inputs: unknown[] = []): Loading<T> {
  const [state, setState] = useState<Omit<Loading<T>, "retry">>({});
  const [tries, setTries] = useState(0);
  useCancellable(
    (signal) =>
      load(sendUntil(signal)).then(
        (value) => setState({ value }),
        (error: unknown) => setState(({ value }) => ({ value, problem: causeOf(error) })),
      ),
    [tries, ...inputs],
  );
  return { ...state, retry: () => setTries(tries + 1) };
}

export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    if (title) document.title = `${title} · ${t.ui.hangman}`;
  }, [title, t]);
}

export interface Task {
  /** Why the last one failed, or "". */
  problem: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Does what a button asks, one thing at a time, so that a double click does it once. */
export function useTask(): Task {
  const [problem, setProblem] = useState("");
  const isBusy = useRef(false);
  return {
    problem,
    async run(work) {
      if (isBusy.current) return;
      isBusy.current = true;
      setProblem("");
      try {
        await work();
      } catch (error) {
        setProblem(causeOf(error));
      }
      isBusy.current = false;
    },
  };
}
