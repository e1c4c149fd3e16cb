import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { qrPicture } from "../../../shared/base/qr.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { AS_WRITTEN, Quoting } from "./as-written.tsx";

function isLoopback(url: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}

/** Where other people can reach this server. Undefined if only its own machine is known to. */
export function publicOrigin(pageUrl: string, roomUrl: string | undefined): string | undefined {
  const url = [pageUrl, roomUrl].find((candidate) => candidate && !isLoopback(candidate));
  return url && new URL(url).origin;
}

interface InvitationProps {
  /** From `publicOrigin`. */
  origin: string | undefined;
  path: string;
  /** The same invitation, for a terminal. */
  command: string;
  /** Where the QR code is, for a page that does not draw it itself. */
  qrSource?: string;
  /** The button, and anything else that comes first. */
  children?: ComponentChildren;
}

export function Invitation({ origin, path, command, qrSource, children }: InvitationProps): JSX.Element {
  return (
    <aside class="card invitation" aria-label={t.room.joinIn}>
      {children}
      {origin ? (
        <>
          {qrSource ? (
            <img class="qr" src={qrSource} alt={t.room.qrFor(origin + path)} loading="lazy" />
          ) : (
            <QrCode url={origin + path} />
          )}
          <Address url={new URL(path, origin)} />
        </>
      ) : (
        <p>
          <Quoting text={t.room.onlyHere("hangman serve")} part="hangman serve" as="code" />
        </p>
      )}
      <p class="terminal faint">
        {origin ? t.room.inTerminal : t.room.inTerminalHere} <code {...AS_WRITTEN}>{command}</code>
      </p>
    </aside>
  );
}

/** It breaks before the path, and in the host only after a dot or before the port. */
function Address({ url }: { url: URL }): JSX.Element {
  const parts = url.host.match(/:?[^.:]+\.?|./g) ?? [];
  return (
    <p class="address" {...AS_WRITTEN}>
      <small>{`${url.protocol}//`}</small>
      <span>
        {parts.map((part, at) => (
          <span key={at}>{part}</span>
        ))}
      </span>
      <span>{url.pathname}</span>
      {url.search && <span>{url.search}</span>}
    </p>
  );
}

export function QrCode({ url, label = t.room.qrFor(url) }: { url: string; label?: string }): JSX.Element {
  const { viewBox, path } = useMemo(() => qrPicture(url), [url]);
  return (
    <svg class="qr" viewBox={viewBox} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
