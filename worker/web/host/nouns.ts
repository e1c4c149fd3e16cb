// What a host's page calls things. A class has pupils and homework, where anyone else has entrants and contests.

export interface Nouns {
  isClass: boolean;
  group: "class" | "group";
  person: "pupil" | "member" | "entrant";
  work: "homework" | "race" | "contest";
}

/** `group` is undefined for a contest that is open to anyone. */
export function nounsOf(group: { openStandings?: boolean } | undefined, isRace = false): Nouns {
  if (!group || group.openStandings)
    return { isClass: false, group: "group", person: group ? "member" : "entrant", work: "contest" };
  return { isClass: true, group: "class", person: "pupil", work: isRace ? "race" : "homework" };
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
