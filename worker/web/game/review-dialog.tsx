import type { JSX } from "preact";
import type { View } from "../../../shared/game/view.ts";
import { playerKey } from "../player/keyring.ts";
import { Dialog, Loaded } from "../ui/dialog.tsx";
import { useLoading } from "../ui/effects.ts";
import { TableHead } from "../ui/table-head.tsx";
import { loadScript } from "../ui/transport.ts";
import type * as Reviewer from "./review-main.ts";

export function ReviewDialog({ view, pack, onClose }: { view: View; pack?: string; onClose(): void }): JSX.Element {
  const review = useLoading(async (send) =>
    (await loadScript<typeof Reviewer>("review")).wordedReview(send, playerKey(), view, pack),
  );
  return (
    <Dialog title={`Review: ${view.written ?? view.word}`} onClose={onClose}>
      <Loaded from={review} draw={(loaded) => <ReviewTable {...loaded} />} />
    </Dialog>
  );
}

function ReviewTable({ summary, legend, rows }: Reviewer.WordedReview): JSX.Element {
  return (
    <>
      <p>{summary.join(" ")}</p>
      <table class="details review" aria-label="Your guesses">
        <TableHead titles={["Guess", "Verdict", "Words", "Chance", "Best"]} />
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi>{row.guess}</bdi> <small>{row.result}</small>
              </th>
              <td>
                <b class={row.tone}>{row.label}</b> <small>{row.meaning}</small>
              </td>
              <td>{row.fitting}</td>
              <td>{row.chance}</td>
              <td>{row.best}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">{legend}</p>
    </>
  );
}
