// The parts of forms. They keep their own values, which are read from the form when it is sent.

import type { ComponentChildren, JSX } from "preact";
import { isName, MAX_NAME_LENGTH } from "../../../shared/api/names.ts";
import { t } from "../../../shared/catalogues/current.ts";

export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  // Spelled `autocorrect`, Preact would set the property and not the attribute, and there "off" counts as true.
  autoCorrect: "off",
  spellcheck: false,
} as const;

export const NAME_INPUT = { ...VERBATIM, autocapitalize: "words", dir: "auto" } as const;

/** What is wrong with a tidied name, in words for a child, or "". */
export function nameProblem(name: string): string {
  if (isName(name)) return "";
  if (!name) return t.naming.noName;
  if ([...name].length > MAX_NAME_LENGTH) return t.naming.longName;
  const stray = /[\p{S}\p{P}]/u.exec(name.replace(/[_.'‘’-]/g, ""))?.[0];
  return stray ? t.naming.strayMark(stray) : t.naming.rule(MAX_NAME_LENGTH);
}

export type Values = Record<string, string | undefined>;

/** What is in the form that is handling an event. A field that was left empty has no value. */
export function valuesOf({ currentTarget }: Event): Values {
  const entries = [...new FormData(currentTarget as HTMLFormElement)];
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value).trim() || undefined]));
}

/** A form's `onSubmit`. */
export function submitting(use: (values: Values) => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    use(valuesOf(event));
  };
}

export function Field({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      {title}
      {children}
    </label>
  );
}

export function Problem({ text }: { text: string | undefined }): JSX.Element {
  return (
    <p id="problem" class="problem" role="alert">
      {text}
    </p>
  );
}

interface RadiosProps {
  title: string;
  name: string;
  /** The values, or the label of each. */
  choices: readonly string[] | Record<string, string>;
  chosen?: string;
  onChoose?(value: string): void;
}

export function Radios({ title, name, choices, chosen, onChoose }: RadiosProps): JSX.Element {
  const labelled: Choice[] = Array.isArray(choices) ? choices.map((value) => [value, value]) : Object.entries(choices);
  return (
    <fieldset class="radios">
      <legend>{title}</legend>
      {labelled.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === chosen}
            onChange={() => onChoose?.(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface TabsProps<Tab extends string> {
  tabs: readonly Tab[];
  titles: Record<Tab, string>;
  current: Tab;
  onChoose(tab: NoInfer<Tab>): void;
}

export function Tabs<Tab extends string>({ tabs, titles, current, onChoose }: TabsProps<Tab>): JSX.Element {
  return (
    <div class="tabs">
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-current={tab === current ? "page" : "false"} onClick={() => onChoose(tab)}>
          {titles[tab]}
        </button>
      ))}
    </div>
  );
}

export type Choice = [value: string, label: string];

interface SelectProps {
  title: string;
  name: string;
  choices: Choice[];
  /** If given, it is put back at every drawing, so `onChoose` must keep it current. */
  chosen?: string;
  /** What is chosen at first, where the control is left to keep its own value. */
  initial?: string;
  onChoose?(value: string): void;
}

export function Select({ title, name, choices, chosen, initial, onChoose }: SelectProps): JSX.Element {
  return (
    <Field title={title}>
      <select name={name} value={chosen} onChange={({ currentTarget }) => onChoose?.(currentTarget.value)}>
        {choices.map(([value, label]) => (
          <option key={value} value={value} selected={value === initial || undefined}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

const languages: Record<string, Choice[]> = {};

/** Every language with a two-letter tag that this browser has a name for. */
export function languageChoices(): Choice[] {
  const { locale } = t.ui;
  if (languages[locale]) return languages[locale];
  const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const tags = Intl.getCanonicalLocales(letters.flatMap((first) => letters.map((second) => first + second)));
  languages[locale] = tags
    .map((tag): Choice => [tag, names.of(tag) ?? ""])
    // A browser may give two tags one name, as Chromium does Akan and Twi.
    .filter(([, name], at, all) => name && all.findIndex(([, other]) => other === name) === at)
    .sort(([, a], [, b]) => a.localeCompare(b, locale));
  return languages[locale];
}
