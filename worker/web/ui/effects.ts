// What components do beside drawing. They use layout effects, because the other kind waits for a frame.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../../../shared/base/text.ts";

/** A `ref` for what takes the focus when it appears. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: DocumentEventMap[Type]): void => latest.current(event);
    document.addEventListener(type, listen);
    return () => document.removeEventListener(type, listen);
  }, []);
}

export interface Loading<T> {
  value?: T;
  problem?: string;
  retry(): void;
}

/** Loads once, when the component appears. */
export function useLoading<T>(load: () => Promise<T>): Loading<T> {
  const [state, setState] = useState<Omit<Loading<T>, "retry">>({});
  const retry = (): void => {
    load().then(
      (value) => setState({ value }),
      (error: unknown) => setState({ problem: causeOf(error) }),
    );
  };
  useLayoutEffect(retry, []);
  return { ...state, retry };
}

export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    if (title) document.title = `${title} · Hangman`;
  }, [title]);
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
