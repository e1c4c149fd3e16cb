import { sha256 } from "@noble/hashes/sha2.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Skipped } from "../../../shared/api/backup.ts";
import { backupLines, type Sha256 } from "../../../shared/backup/lines.ts";
import { localDay } from "../../../shared/base/calendar.ts";
import { exportedRecords } from "../../../shared/client/admin.ts";
import { BackupCount, backupSavedText, skippedText } from "../../../shared/messages/admin.ts";
import { Button, Panel } from "../host/parts.tsx";
import { download } from "../ui/download.ts";
import { type TabProps, useChanges } from "./parts.tsx";

function newHash(): Sha256 {
  const hash = sha256.create();
  return {
    update: (text) => hash.update(new TextEncoder().encode(text)),
    digest: () => Array.from(hash.digest(), (byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
}

export function Backup({ send }: TabProps): JSX.Element {
  const [progress, setProgress] = useState("");
  const [skipped, setSkipped] = useState<Skipped>([]);
  const { run, outcome } = useChanges(() => setProgress(""));

  async function save(): Promise<string> {
    const count = new BackupCount();
    setProgress("Exporting…");
    setSkipped([]);
    const records = exportedRecords(send, (step) => {
      count.add(step);
      setSkipped((last) => [...last, ...(step.skipped ?? [])]);
      setProgress(`Exporting: ${count.text} so far…`);
    });
    // A browser can move a blob to its disk, so a large backup need not fit in memory.
    const lines: Blob[] = [];
    for await (const line of backupLines(records, newHash())) lines.push(new Blob([line, "\n"]));
    const name = `hangman-backup-${localDay(Date.now())}.jsonl`;
    download(name, new Blob(lines, { type: "application/jsonl" }));
    return backupSavedText(count, name);
  }

  return (
    <Panel title="Backup" isFirst>
      <p>
        A backup has every player, score, pack, contest and group. People can go on playing while it is made. It holds
        names and passcodes, so keep it private.
      </p>
      <div class="actions">
        <Button class="primary" aria-disabled={!!progress} onClick={() => run(save)}>
          {progress || "Download a backup"}
        </Button>
      </div>
      {skipped.length > 0 && (
        <p class="doubt" role="alert">
          {skippedText(skipped)}
        </p>
      )}
      <p class="faint">
        To restore one, run <code>hangman admin import FILE --server {location.origin}</code> in a terminal.
      </p>
      {outcome}
    </Panel>
  );
}
