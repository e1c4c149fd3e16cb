// Which game the player wants. It is in the address, so that a link, Back and a reload all lead to the same one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { Choice, type GameRequest, MODES, PackName } from "../../../shared/api/requests.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { ARTS } from "../../../shared/game/picture.ts";
import { DEFAULT_PACK } from "../../../shared/words/pack.ts";
import { PackRadios } from "../player/pack-radios.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Radios, submitting, Tabs, type Values } from "../ui/fields.tsx";
import { Icon } from "../ui/icons.tsx";
import { Notice } from "../ui/notices.tsx";
import { chosenArt } from "../ui/picture.tsx";
import { stored } from "../ui/storage.ts";

export const Words = v.object({ difficulty: Choice, pack: PackName });
const lastWords = stored<v.InferOutput<typeof Words>>("words", Words, { difficulty: "medium", pack: DEFAULT_PACK });

export function casualGame(): GameRequest {
  return { mode: "casual", ...lastWords.get() };
}

export function requestIn(search: string): GameRequest {
  const query = Object.fromEntries(new URLSearchParams(search.toLowerCase()));
  const mode = MODES.find((known) => known === query.mode) ?? "casual";
  if (mode !== "casual") return { mode };
  const words = v.safeParse(Words, { ...lastWords.get(), ...query });
  return words.success ? { mode, ...words.output } : casualGame();
}

export function addressOf(request: GameRequest): string {
  return `/play?${new URLSearchParams(request)}`;
}

interface ChoiceProps {
  request: GameRequest;
  /** Whether the game on the page has ended. */
  isOver: boolean;
  onChoose(request: GameRequest): void;
}

export function GameChoice(props: ChoiceProps): JSX.Element {
  const { request, onChoose } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <nav class="game-choice" aria-label={t.solo.game}>
      <Tabs
        tabs={["casual", "daily", "rated"]}
        titles={t.solo.modes}
        current={request.mode}
        onChoose={(mode) => onChoose(mode === "casual" ? casualGame() : { mode })}
      />
      <button type="button" class="round" onClick={() => setOpen(true)}>
        <Icon name="options" /> <span class="roomy">{t.solo.options}</span>
      </button>
      {isOpen && <Options {...props} onClose={() => setOpen(false)} />}
    </nav>
  );
}

function Options({ request, isOver, onChoose, onClose }: ChoiceProps & { onClose(): void }): JSX.Element {
  const now = { ...lastWords.get(), ...request };

  const apply = (chosen: Values): void => {
    const words = v.parse(Words, { ...now, ...chosen });
    chosenArt.set(v.parse(v.picklist(ARTS), chosen.art));
    lastWords.set(words);
    onClose();
    // Changing only the picture keeps a daily or rated game. A finished daily game has no next word, so that is left.
    const isSame = words.difficulty === now.difficulty && words.pack === now.pack;
    onChoose(isSame && !(isOver && request.mode === "daily") ? request : { mode: "casual", ...words });
  };

  return (
    <Dialog title={t.solo.options} onClose={onClose}>
      <form class="stack" onSubmit={submitting(apply)}>
        <PackRadios pack={now.pack} difficulty={now.difficulty} />
        <Radios title={t.choosing.picture} name="art" choices={t.choosing.pictures} chosen={chosenArt.get()} />
        <p class="faint">{t.solo.optionsNote}</p>
        <button type="submit" class="primary">
          {t.ui.play}
        </button>
      </form>
    </Dialog>
  );
}

/** Stands in for a game whose pack has been removed, or has no words of its difficulty. */
export function OtherWords({ why, onChoose }: { why: string } & Pick<ChoiceProps, "onChoose">): JSX.Element {
  const apply = (chosen: Values): void => {
    lastWords.set(v.parse(Words, { pack: DEFAULT_PACK, ...chosen }));
    onChoose(casualGame());
  };
  return (
    <Notice title={t.solo.otherWords} text={why}>
      <form class="stack" onSubmit={submitting(apply)}>
        <PackRadios difficulty={lastWords.get().difficulty} />
        <button type="submit" class="primary">
          {t.ui.play}
        </button>
      </form>
    </Notice>
  );
}
