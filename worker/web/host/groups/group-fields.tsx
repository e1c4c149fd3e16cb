// The fields of a group, on the form that makes one and the one that edits it.

import type { JSX } from "preact";
import { MAX_TITLE_LENGTH } from "../../../../shared/api/contests.ts";
import { type Group, GroupEdit } from "../../../../shared/api/groups.ts";
import { LANGUAGE_NAMES } from "../../../../shared/catalogues/locales.ts";
import type { Art } from "../../../../shared/game/picture.ts";
import { type Choice, Field, Select, type Values } from "../../ui/fields.tsx";
import { checked } from "../contests/terms-fields.tsx";

const PICTURES: Record<Art, string> = { balloons: "Balloons", gallows: "Gallows" };

export function GroupTitleField({ title }: { title?: string }): JSX.Element {
  return (
    <Field title="Title">
      <input name="title" dir="auto" autocomplete="off" required maxlength={MAX_TITLE_LENGTH} defaultValue={title} />
    </Field>
  );
}

export function LooksFields({ locale, art }: Pick<Group, "locale" | "art">): JSX.Element {
  // A language that has been chosen can be changed, but not taken away.
  const unset: Choice[] = locale ? [] : [["", "As each device is set"]];
  return (
    <div>
      <div class="fields looks">
        <Select
          title="Language of their pages"
          name="locale"
          choices={[...unset, ...Object.entries(LANGUAGE_NAMES)]}
          initial={locale}
        />
        <Select title="Picture" name="art" choices={Object.entries(PICTURES)} initial={art} />
      </div>
      <p class="faint">Their cards are in that language too. Unless it is English, a new passcode is ten digits.</p>
    </div>
  );
}

export function groupEditIn({ title = "", locale, art }: Values): GroupEdit {
  return checked(GroupEdit, { title, locale, art });
}
