// The fields of a group, on the form that makes one and the one that edits it.

import type { JSX } from "preact";
import type { Group } from "../../../../shared/api/groups.ts";
import { LANGUAGE_NAMES } from "../../../../shared/catalogues/locales.ts";
import type { Art } from "../../../../shared/game/picture.ts";
import { type Choice, Select } from "../../ui/fields.tsx";

const PICTURES: Record<Art, string> = { balloons: "Balloons", gallows: "Gallows" };

export function LooksFields({ locale, art }: Pick<Group, "locale" | "art">): JSX.Element {
  // A language that has been chosen can be changed, but not taken away.
  const unset: Choice[] = locale ? [] : [["", "As each device is set"]];
  return (
    <div class="fields looks">
      <Select
        title="Language of their pages"
        name="locale"
        choices={[...unset, ...Object.entries(LANGUAGE_NAMES)]}
        initial={locale}
      />
      <Select title="Picture" name="art" choices={Object.entries(PICTURES)} initial={art} />
      <p class="faint">Their cards are in that language too. Unless it is English, a new passcode is ten digits.</p>
    </div>
  );
}
