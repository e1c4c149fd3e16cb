// Offers a host their sign-in link, once they have a contest or a group to lose.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { SignInLink } from "../player/sign-in-link.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { stored } from "../ui/storage.ts";
import { Button, focusPanel } from "./parts.tsx";
import { useHost } from "./signed-in.ts";

/** The names of the hosts who have answered the offer. */
const offered = stored("link-offered", v.array(v.string()), []);

/** `focusAfter` is the id of the panel that takes the focus once the offer has gone. */
export function LinkOffer({ focusAfter }: { focusAfter: string }): JSX.Element | null {
  const { identity } = useHost();
  const [step, setStep] = useState(offered.get().includes(identity.name) ? "over" : "offer");
  const finish = (): void => {
    offered.set([...offered.get(), identity.name]);
    setStep("over");
    focusPanel(focusAfter);
  };
  if (step === "over") return null;
  return (
    <section class="card panel stack offer" aria-label="Your sign-in link">
      <p>
        <b>Keep a way back in.</b> Only this browser knows that you are the host. Your private sign-in link opens your
        contests and groups on any device. It is also under your name, at the top.
      </p>
      <div class="actions">
        <Button onClick={() => setStep("link")}>Show my sign-in link</Button>
        <Button class="quiet" onClick={finish}>
          Not now
        </Button>
      </div>
      {step === "link" && (
        <Dialog title="Your sign-in link" onClose={finish}>
          <SignInLink identity={identity} />
        </Dialog>
      )}
    </section>
  );
}
