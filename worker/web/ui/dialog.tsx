import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../shared/catalogues/current.ts";
import { Quoting } from "./as-written.tsx";
import { type Loading, swallowStrayTaps } from "./effects.ts";
import { Icon } from "./icons.tsx";

interface DialogProps {
  title: string;
  /** A name or a word in the title. */
  quoted?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, quoted, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    swallowStrayTaps();
    return () => {
      dialog?.close();
      swallowStrayTaps();
    };
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={() => element.current?.isConnected && onClose()}>
      <div class="dialog-title">
        <h2>
          <Quoting text={title} part={quoted} />
        </h2>
        <button type="button" class="quiet" aria-label={t.ui.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  yes: string;
  no: string;
  onYes(): void;
}

export function Confirm({ title, yes, no, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="actions">
        <button type="button" autofocus onClick={onClose}>
          {no}
        </button>
        <button type="button" class="danger" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

interface AskingProps extends Omit<ConfirmProps, "onClose" | "children"> {
  /** What saying yes will cost. */
  warning: ComponentChildren;
  class?: string;
  /** For a screen reader, where the button's own text says too little. */
  label?: string;
  children: ComponentChildren;
}

/** A button that asks before it acts. */
export function AskingButton({ warning, class: look, label, children, ...question }: AskingProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-label={label} onClick={() => setAsking(true)}>
        {children}
      </button>
      {isAsking && (
        <Confirm {...question} onClose={() => setAsking(false)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}

/** Draws a value once it has loaded. Until then it says "Loading…", or what went wrong. */
export function Loaded<T>({ from, draw }: { from: Loading<T>; draw(value: T): ComponentChildren }): JSX.Element {
  const retry = (event: Event): void => {
    // The button is about to go.
    (event.target as HTMLElement).closest("dialog")?.querySelector("button")?.focus();
    from.retry();
  };
  return (
    <div class="stack">
      {from.value !== undefined ? draw(from.value) : <output class="faint">{from.problem ?? t.ui.loading}</output>}
      {from.problem && (
        <button type="button" onClick={retry}>
          {t.ui.tryAgain}
        </button>
      )}
    </div>
  );
}
