// All that a player reads in a browser or on a card, in English. Its shape is every other catalogue's type.
// The terminal shares these sentences, so they count and tell the time without Intl, which is slow to start.
import { localTime } from "../base/calendar.ts";
import { counted, someOf } from "../base/text.ts";
import { ended, type Rank } from "./grammar.ts";

const words = (n: number): string => counted(n, "word");
const points = (n: number): string => counted(n, "point");
const misses = (n: number): string => counted(n, "miss", "misses");
const ranked = ({ place, alone }: Rank): string =>
  alone ? "" : place === null ? ", outside the top 100" : `, rank ${place}`;

/** On any page. */
export const ui = {
  locale: "en",
  hangman: "Hangman",
  language: "Language",
  automatic: "Automatic",
  play: "Play",
  join: "Join",
  close: "Close",
  loading: "Loading…",
  tryAgain: "Try again",
  tryingAgain: "Trying again…",

  failed: "That did not work. Try again.",
  nothingLost: "Nothing is lost.",
  leaderboard: "Leaderboard",
  contests: "Contests",
  enterCode: "Enter a code",
  playTogether: "Play together",
  challenge: "Challenge a friend",
  hostContest: "Host a contest",
  hostsCode: "The code from your host",
  place: "Place",
  player: "Player",
  words: "Words",
  points: "Points",
  you: "you",
  pointCount: points,
  wordCount: words,
  periods: { all: "All time", month: "This month", week: "This week", today: "Today", daily: "Daily word" },
};

/** Why the server refused. `about` is a name or a word, and `wait` is such as "3 h 20 min". */
export const refusals = {
  over: "This contest is over.",
  "never-began": "This contest was closed before it began.",
  "not-open-yet": "This contest has not opened yet.",
  "not-started": "The host has not started this contest yet.",
  locked: "The host has locked this contest against new entrants.",
  full: "This contest is full.",
  "members-only": "This contest is for a group's members. Sign in with the link and passcode on your card.",
  "word-dropped": "The host has taken out the word that you were on.",
  upgrade: "This page is out of date. Load it again.",
  "wrong-passcode": "That passcode is not right. Look at your card, and try again.",
  "not-a-card-word": (about: string) => `No card has the word "${about}". Look at your card, and try again.`,
  "three-words": "A passcode has three words. Look at your card, and try again.",
  "ten-digits": "A passcode has ten digits. Look at your card, and try again.",
  "signed-out": "You have been signed out. Sign in again.",
  removed: "The host has removed you from this contest.",
  "name-taken": (about: string) => `The name ${about} is taken.`,
  "entrant-name-taken": (about: string) =>
    `The name ${about} is taken in this contest. If it is yours, ask the host to readmit you. If not, choose another.`,
  "name-blocked": (about: string) => `The name ${about} is not allowed here. Choose another.`,
  "other-name": (about: string) => `That key belongs to ${ended(about)}`,
  "needs-join-code": "This server needs a join code.",
  "wrong-join-code": "The join code is wrong.",
  "no-contest": "There is no contest with that code. Check it, or ask the host: it may have been deleted.",
  "no-group": "There is no group with that code. Check the link, or ask whoever gave it to you.",
  "no-player": (about: string) => `There is no player called ${ended(about)} Check how the name is spelled.`,
  "no-game": "That game is no longer here.",
  "no-words": "Those words are not here. Try another pack or difficulty.",
  "in-terminal": "This word was dealt to a terminal. Finish it there with: hangman daily",
  "too-many": "Too many tries. Try again in a minute.",
  restoring: "This server is being restored from a backup. Try again when its host has finished.",
  "allowance-spent": (_: string, wait: string) => `This server has spent its daily allowance. It is back in ${wait}.`,
  "server-away": "The server is not answering.",
  "server-broken": "The server has a fault. Tell whoever runs it.",
};

/** Playing one word, wherever it comes from. */
export const game = {
  opening: "Guess a letter, or the whole word.",
  openingWithKeys: "Type a letter. For the whole word, press Enter first.",
  resuming: "Resuming your unfinished game.",
  unsent: "Your last move was not sent. Please make it again.",
  hit: "Correct! Guess the next letter.",
  miss: (letter: string) => `Incorrect. There is no ${letter}.`,
  wrongWord: (word: string) => `Incorrect. It is not ${ended(word)}`,
  repeat: (guess: string) => `You already guessed ${ended(guess)}`,
  sameLetter: (form: string, letter: string) => `Here ${form} and ${letter} count as one letter.`,
  freeClue: "Here is the clue.",
  paidClue: "Here is the clue. A win now scores less.",
  clueAgain: "You already have the clue.",
  noClue: "This word has no clue. Asking cost nothing.",
  cluesOff: "This game gives no clue until it is over. Asking cost nothing.",
  partSyllable: (guess: string) => `${guess} is part of a syllable. Guess a whole one.`,
  otherScript: (guess: string) => `This word is not in the alphabet of ${guess}. Is your keyboard on another layout?`,
  digits: "Numbers are not allowed.",
  punctuation: "Only letters are hidden. Guess a letter.",
  empty: "No letter was typed. Arrow keys, Tab and an empty line are not guesses.",
  wrongLength: (letters: number) => `Guess one letter, or the whole word of ${counted(letters, "letter")}.`,
  over: "This game is over.",
  won: "You won!",
  lost: "You lost.",
  gaveUp: "You gave up and lost.",
  wordWas: (word: string) => `The word was ${ended(word)}`,
  wordKept: "You will see the word when everyone's time is up.",

  wordOf: (number: number, all: number) => `Word ${number} of ${all}`,
  smallLetters: "Small letters",
  clue: "Clue",
  missed: "Missed:",
  letters: "Letters",
  field: "A letter or the whole word",
  wholeWord: "Whole word",
  wholeWordWithKeys: "Whole word: press Enter first",
  letterOrWord: "Letter or word",
  guess: "Guess",
  resign: "Give up",
  askResign: "Give up?",
  keepPlaying: "Keep playing",
  resignWarning: "You will see the word, and the game will count as lost.",
  resignWarningKept: "You will see the word when everyone's time is up, and the game will count as lost.",
  result: "Result",
  nextWord: "Next word",
  finish: "Finish",
  outcomes: { won: "won", lost: "lost" },

  spell: "Spell the word.",
  spellFirst: "Spell the whole word first. If you don't know it, type ?",
  hear: "Hear the word",
  muteWithClue: "This device cannot say the word. Spell it from the clue.",
  mute: "This device cannot say the word. You have lost nothing. Try another device, or tell your teacher.",
  yourSpelling: "Your spelling",
  check: "Check",
  lettersToAdd: "Letters to add",
  accents: "Letters with accents",
  dontKnow: "I don't know",
  askSkip: "Skip the spelling?",
  skip: "Skip it",
  haveATry: "Have a try",
  skipWarning: "It will count as a wrong spelling. You can then guess letters to find the word.",
  skipped: "That's all right. Guess letters to find the word.",
  misspelt: "Good try, but that is not the spelling. Guess letters to save the word.",
  spelled: "You spelled it right!",
  saved: "You saved it!",
  goodTry: "Good try.",
  typed: "You typed",
  spelling: "Spelling",
  youTyped: (typed: string) => `You typed: ${typed}`,

  // For a screen reader.
  livesLeft: (n: number) => `${counted(n, "life", "lives")} left`,
  keyHit: (letter: string) => `${letter}, in the word`,
  keyMiss: (letter: string) => `${letter}, not in the word`,
  blank: "blank",
  marks: { " ": "space", "-": "hyphen", "'": "apostrophe", ".": "dot", ",": "comma" },
  spokenWord: (letters: number, spelt: string) => `Word, ${counted(letters, "letter")}: ${spelt}.`,
  isSpelled: (spelt: string) => `It is spelled: ${spelt}.`,
  letterMissing: (place: number, right: string) => `Letter ${place} was missing: ${right}.`,
  letterWrong: (place: number, right: string, typed: string) => `Letter ${place} is ${right}, not ${typed}.`,
  letterExtra: (place: number, typed: string) =>
    place ? `After letter ${place}, leave out ${typed}.` : `At the start, leave out ${typed}.`,
};

/** Choosing words and a picture, on /play and /together. */
export const choosing = {
  difficulty: "Difficulty",
  difficulties: { easy: "easy", medium: "medium", hard: "hard", any: "any" },
  pack: "Pack",
  packs: {
    english: "english",
    animals: "animals",
    food: "food",
    french: "french",
    german: "german",
    spanish: "spanish",
  },
  picture: "Picture",
  pictures: { gallows: "gallows", balloons: "balloons" },
};

/** Giving a name, to a server or a contest. */
export const naming = {
  yourName: "Your name",
  joinCode: "Join code, from your host",
  carryOnAs: "Or carry on as",
  elsewhere: "I have a name on another device",
  askReadmit: "Ask the host to readmit you, then enter the same name here. Your progress comes with it.",
  keyOrLink: "Your key or sign-in link",
  whereKeyIs: (command: string) =>
    `In a browser both are under your name, at the top. If you have lost them, ask whoever runs the server for a new link. In a terminal, run ${command}.`,
  noName: "Type a name first.",
  longName: "That name is too long. Try a shorter one.",
  strayMark: (mark: string) => `A name cannot have ${mark} in it. Take that out and try again.`,
  rule: (most: number) =>
    `Start your name with a letter or a number. It can have up to ${most} letters, numbers and spaces, and these marks: ' - . _`,
  cutShort: "That link is cut short. Copy all of it, and try again.",
  notAKey: "That is not a whole link or key. A key has 43 characters.",
  wrongKey: (name: string) => `That is not the key of ${ended(name)}`,
  pressAgain: (button: string) => `Press ${button} to try again.`,
  speakToHost: "Speak to the host, or watch the standings.",
  chooseAnother:
    "Choose another. If it is yours, paste your sign-in link here. Whoever runs the server can make you a new link.",
};

/** A player's own name, key and record, on /play. */
export const account = {
  playerIs: (name: string) => `Player: ${name}`,
  playingAs: (name: string) => `Playing as ${name}`,
  keptHere: "This browser keeps the key to your name. Your unfinished games wait for you on the server.",
  switchPlayer: "Switch player",
  forgetMe: "Forget me here",
  askForget: "Take your key off this device?",
  forget: "Forget it",
  keep: "Keep it",
  forgetWarning: (name: string) =>
    `Your scores stay on the board, but without a copy of the key or your sign-in link you cannot play as ${name} again.`,
  hostWarning: (groups: number, contests: number) =>
    `You host ${counted(groups, "group")} and ${counted(contests, "contest")}, and would lose the way into them, with everyone's marks.`,
  hostedUnknown: "You would also lose anything that you host.",
  showLink: "Show my sign-in link, for another device",
  linkWarning: "Keep it private, and off the projector: whoever has it can play and host as you.",
  linkQr: "QR code for your sign-in link",
  linkMoved: "If the server's address changes, open the new one and paste this link where it asks for your name.",
  showKey: "Show my key, for a terminal",
  keyWarning: "Keep it secret: whoever has it can play as you.",
  enterKeyAt: (command: string) => `Enter it at ${command}`,
  copyLink: "Copy link",
  copyKey: "Copy key",
  copied: "Copied.",
  selected: "It is selected: copy it from there.",
  signingIn: "Signing in…",
  linkFailed: "That link did not sign you in",
  linkStale:
    "Its player has been removed from this server, or given a new key. Ask whoever runs the server for a new link.",
  withoutLink: "Carry on without it",
  unknown: (name: string) =>
    `This server no longer knows ${name}: the player was removed or given a new key. If you have a new sign-in link, paste it here. Whoever runs the server can make you one.`,

  stats: "Stats",
  yourStats: "Your stats",
  noGames: "No games yet. Finish one, and it will show here.",
  played: "Played",
  won: "Won",
  streak: "Streak",
  bestStreak: "Best streak",
  dayStreak: "Day streak",
  wonByList: (lists: string[]) => `Won: ${lists.join(", ")}.`,
  wonOfList: (won: number, played: number, difficulty: string) => `${won} of ${played} ${difficulty}`,
  lastGames: "Last games",
  dailyWord: "(daily word)",
  missCount: misses,
  missesPerWin: "Misses per win",
  ratingCourse: (games: number, from: number, to: number) =>
    `Over the last ${counted(games, "rated game")} it went from ${from} to ${to}.`,
};

/** The games of /play, and what they score. */
export const solo = {
  welcome: "Guess the word, one letter at a time",
  game: "Game",
  modes: { casual: "Classic", daily: "Daily", rated: "Rated" },
  day: (day: string) => day,
  options: "Options",
  optionsNote: "Difficulty and pack are for classic games. A game that you leave waits for you.",
  otherWords: "Choose other words",
  dealing: "Dealing a word…",
  gameSafe: "Your game is safe.",
  wayBack: (difficulty: string, pack: string) => `Back to your unfinished game: ${difficulty} · ${pack}`,
  stopped: "The game cannot go on just now",
  stoppedNote: "Nothing is lost. You can also choose another game above.",
  inTerminal: "Today's word is in your terminal",
  inTerminalNote: "It was dealt to a terminal, and everyone has one try at it. To finish it there, run: hangman daily",
  leaveThere: "Leave it there",
  giveUp: "Give up",
  askGiveUp: "Give up today's word?",
  keepWord: "Keep it",
  playAgain: "Play again",
  playAnother: "Play another word",
  copyResult: "Copy result",
  share: (day: string, server: string, isWon: boolean, missed: number) =>
    `hangman daily ${day} ${server ? `on ${server}` : "with no server"}: ${isWon ? "won" : "lost"}, ${misses(missed)}`,
  receipt: (gained: number, name: string, total: number, rank: Rank) =>
    `${gained > 0 ? "+" : ""}${gained} points. ${name} has ${total}${ranked(rank)}.`,
  winsInARow: (n: number) => `${n} wins in a row!`,
  ratingChange: (before: number, after: number, change: string) => `Rating: ${before} to ${after} (${change}).`,
  provisional: (games: number) => `Provisional for ${counted(games, "more game")}.`,
  league: (isThisWeek: boolean, total: number, rank: Rank) =>
    `${isThisWeek ? "This" : "Last"} week's league: ${points(total)}${ranked(rank)}.`,
  lateForLeague: "This word came too late for the league, since the chat has told it.",
  dayStreak: (days: number) => `Streak: ${counted(days, "day")}.`,
  wordWaiting: "Today's word is waiting.",
  nextWordIn: (wait: string) => `Next word in ${wait}.`,
  alreadyPlayed: (gained: number) => `You have already played today's word, for ${points(gained)}.`,
  alreadyErased: "You have already played today's word. The scores were reset since, so it no longer counts.",
};

/** Where a player stands, in their stats and on the leaderboard. */
export const ranking = {
  points: (total: number, rank: Rank) => points(total) + ranked(rank),
  hasPoints: (name: string, total: number, rank: Rank) => `${name} has ${points(total)}${ranked(rank)}.`,
  hasRating: (name: string, rating: string, rank: Rank) => `${name} has a rating of ${rating}${ranked(rank)}.`,
  noRating: "No rating yet",
  rating: (rating: number) => `Rating ${rating}`,
  provisionalRating: (rating: number, games: number) =>
    `Rating ${rating}, provisional for ${counted(games, "more game")}`,
};

/** The review of a game. A child may be reading, so nothing here scolds. */
export const review = {
  open: "Review",
  title: (word: string) => `Review: ${word}`,
  table: "Your guesses",
  columns: { guess: "Guess", verdict: "Verdict", words: "Words", chance: "Chance", best: "Best" },
  key: "Words is how many still fitted. Chance is how likely your guess was to be right. Best is the likeliest letter, with its chance.",
  hit: "hit",
  miss: "miss",
  low: "low",
  verdicts: {
    best: { label: "best", meaning: "nothing likelier" },
    good: { label: "good", meaning: "nearly the likeliest" },
    unlucky: { label: "unlucky", meaning: "a sound guess" },
    lucky: { label: "lucky", meaning: "a long shot that hit" },
    mistake: { label: "long shot", meaning: "another was likelier" },
    hopeless: { label: "no match", meaning: "no common word fitted" },
    clue: { label: "clue", meaning: "you asked" },
  },
  excuses: { common: "a common letter", clue: "found from the clue" },
  sound: (sound: number, all: number) => `Sound guesses: ${sound} of ${all}.`,
  luck: (luck: "good" | "even" | "bad", expected: number) =>
    `Your luck was ${luck}: ${expected.toFixed(1)} misses were to be expected.`,
  likeliestCost: (n: number) => `Always taking the likeliest letter would have cost ${misses(n)}.`,
  likeliestLost: "Always taking the likeliest letter would have lost this game.",
  byDictionary: (n: number) =>
    `Judged against ${words(n)} of this length, from an English dictionary and the game's lists.`,
  byLists: (n: number) =>
    `Judged against only ${words(n)} of this shape, from the game's lists. Other real words may have fitted, so the chances are rough.`,
};

/** A contest's terms, clock and standings. A `time` comes from the entry of that name. */
export const contest = {
  time(instant: string, now: number) {
    const [weekday, month, day, year] = new Date(instant).toDateString().split(" ");
    const isThisYear = Number(year) === new Date(now).getFullYear();
    return `${weekday} ${Number(day)} ${month}${isThisYear ? "" : ` ${year}`}, ${localTime(instant).slice(11)}`;
  },
  ordinal(place: number) {
    const isTeen = place % 100 >= 11 && place % 100 <= 13;
    return `${place}${(!isTeen && ["st", "nd", "rd"][(place % 10) - 1]) || "th"}`;
  },
  placing: (total: number, ordinal: string, entrants: number) => `${points(total)}, ${ordinal} of ${entrants}`,
  due: (time: string) => `Due ${time}`,
  wasDue: (time: string) => `Was due ${time}`,
  opens: (time: string) => `Opens ${time}`,
  timeLeft: (clock: string) => `${clock} left`,
  nearlyUp: "Time is nearly up.",
  terms: (n: number, isSpelling: boolean, isRace: boolean) =>
    `${words(n)}${isSpelling ? " to spell" : ""}, ${isRace ? "against the clock" : "at your own pace"}`,
  states: { lobby: "Waiting for the start", open: "Under way", closed: "Finished" },
  entrants: (n: number) => counted(n, "entrant"),
  locked: "locked",
  standings: "Standings",
  podium: "Podium",
  andMore: (n: number) => `and ${n} more`,
  finding: "Finding the contest…",
  noSuch: "No such contest",
  deleted: "This contest has been deleted",
  deletedForMember: "There is nothing more to do for it.",
  deletedNote: "Its results are gone with it. Ask the host for a new code.",
  anotherCode: "Enter another code",
};

/** An entrant's way through a contest. */
export const entrant = {
  inUntilOpen: (name: string) => `You are in, ${name}. Your first word comes when it opens.`,
  inUntilStart: (name: string) => `You are in, ${name}. Your first word comes when the host starts.`,
  soFar: (n: number) => `${counted(n, "entrant")} so far`,
  mute: "This device cannot say the words. Try another device, or tell your teacher.",
  muteWithClues: "This device cannot say the words. You can spell them from their clues.",
  fewMinutes: "Only a few minutes are left.",
  seeResults: "See the results",
  watch: "Watch the standings",
  playAlone: "Play on your own",

  reopened: "The host has reopened this contest.",
  retitled: (title: string) => `The contest is now called "${title}".`,
  wordsChanged: "The host has changed the words.",
  wordsNow: (n: number) => `There ${n === 1 ? "is" : "are"} now ${n}.`,
  nowDue: (time: string) => `It is now due ${time}.`,
  noLongerDue: "It no longer has a due date.",
  minutesAdded: (n: number) => `The host has added ${counted(n, "minute")}.`,
  minutesTaken: (n: number) => `The host has taken ${counted(n, "minute")} off the clock.`,
  renamed: (name: string) => `The host has changed your name to ${name}.`,
  moreTime: (time: string) => `You have more time. Finish by ${time}.`,

  stopped: "The contest cannot go on just now",
  cannotPlay: "You cannot play this contest",
  ifReadmitted: "If they readmit you, this page carries on by itself.",
  locked: "This is locked",
  ifUnlocked: "If the host unlocks it, this page carries on by itself.",
  excused: "You are excused",
  excusedNote: "You do not have to do this. It does not count in your total.",

  finished: "You have finished",
  timeUp: "Time is up",
  over: "The contest is over",
  spelledOf: (right: number, all: number) => `You spelled ${right} of ${words(all)} right.`,
  wonOf: (won: number, all: number) => `You won ${won} of ${words(all)}.`,
  placeMayChange: "Your place can still change as others play.",
  unfinishedNote: "A word that was not finished scores nothing.",
  fellDue: (time: string) => `It was due ${time}.`,
  closedBefore: "It closed before you played.",
  notCounted: "You are excused, so it does not count in your total.",
  yourWords: "Your words",
  word: "Word",
  misses: "Misses",
  spelled: "spelled right",
  misspelt: "not spelled right",
  unfinished: "unfinished",
  toldLater: "Told when everyone's time is up",
  seeUnfinished: "See the word that I did not finish",
  askGiveUp: "Give up this word?",
  giveUp: "Give up and see it",
  keepSecret: "Keep it secret",
  giveUpWarning: "Once you have seen it, you cannot finish it, even if you are given more time.",
};

/** Who is at a shared browser, in a contest that has no group. */
export const door = {
  switchFrom: (name: string) => `Switch from ${name}`,
  askSwitch: "Let someone else play?",
  switch: "Switch",
  stay: "Stay",
  forgetting: (name: string) =>
    `For someone else to play, this browser forgets ${name}. Their marks stay, and the host can let them back in.`,
  areYou: (name: string) => `Are you ${name}?`,
  lastHere: "That name was the last to play this contest here.",
  me: "Yes, that's me",
  notMe: "No, I'm someone else",
  moved: (name: string) =>
    `${name} has been readmitted on another device. To carry on here, ask the host to readmit you again, then enter that name.`,
};

/** A contest or the leaderboard in front of a room, and the invitation to it. */
export const room = {
  joinIn: "Join in",
  code: "Code",
  qrFor: (url: string) => `QR code for ${url}`,
  onlyHere: (command: string) =>
    `Only this computer can use this address. To invite a room, run ${command} and open the address that it prints.`,
  inTerminal: "Or in a terminal",
  inTerminalHere: "Or in a terminal on this computer",
  scan: "Scan the QR code or open the address to join",
  pages: "Pages",
  page: (number: number, all: number) => `Page ${number} of ${all}`,
  column: (title: string, number: number) => `${title}, column ${number}`,
  pause: "Pause",
  resume: "Resume",
  next: "Next",
  lastSeen: "These are the last standings seen.",
  allFinished: "Everyone has finished",
  /** It stands under the number `finished`, which is drawn large. */
  tally: (_finished: number, began: number) => `finished, of ${began} who began`,
  private: "Names and marks are private in this group.",
  noNames:
    "This link shows no names. For the standings of a race or a team, the host presses Projector view on the contest's page. To use another computer, copy all of that link.",
  nobodyScored: "Nobody scored this time",
  otherPlaces: "The other places",
};

/** A member's sign-in, own page and practice. */
export const member = {
  yourGroup: "Your group",
  welcome: "Welcome",
  typeDigits: "The ten digits on your card",
  typeWords: "The three words on your card",
  typeEither: "The words or digits on your card",
  typeFirst: "Type what is on your card first.",
  oldCard: "That card no longer works. Ask for a new one.",
  signIn: "Sign in",
  signOut: "Sign out",
  signedOut: "You have been signed out. Sign in again, or ask for a new card if yours does not work.",
  keepMe: "Keep me signed in. This is my own device",
  keepNote: "Otherwise it forgets you when this tab closes.",

  finding: "Finding your page…",
  hello: (name: string) => `Hello, ${name}`,
  toDo: "To do",
  nothingToDo: "Nothing to do just now. New words will appear here.",
  done: "Done",
  total: (won: number, all: number) => `Your total is ${won} out of ${words(all)}.`,
  older: (n: number) => `${n} older`,
  otherGroups: "Your other groups",
  toDoCount: (n: number) => `${n || "Nothing"} to do`,
  goOn: "Go on",
  playedOf: (done: number, all: number) => `${done} of ${words(all)} played`,
  toSpell: (n: number) => `${words(n)} to spell`,
  raceWaits: "The race has not started yet",
  raceOn: "The race is on",
  lockedNote: "You cannot join until it is unlocked",
  notCounted: "This does not count in your total",
  closedBefore: "Closed before you played",
  closedWith: (done: number, all: number) => `Closed with ${done} of ${words(all)} played`,
  late: "Finished late",
  seeLastWord: "Open it to see your last word",
  excused: "Excused",
  locked: "Locked",
  marking: "Marking…",
  rightOf: (right: number, all: number) => `${right} of ${all} right`,
  wonOf: (won: number, all: number) => `${won} of ${all} won`,
  raceStarted: (title: string) => `A race has started: ${title}`,
  joinRace: "Join the race",
  back: "Back to my page",
  groupDeleted: "This group has been deleted",
  groupDeletedNote: "Its contests and marks are gone with it.",
  notOpen: (time: string) => `This is not open yet. It opens ${time}.`,
  notHere: "That contest is not here",
  notHereNote: "It may have been deleted.",

  table: "The table",
  period: "Period",
  wordsWon: "Words won",
  noContests: {
    week: "No contest has been set this week.",
    month: "No contest has been set this month.",
    all: "No contest has been set yet.",
  },

  practise: "Practise my missed words",
  practice: "Practice",
  practiceOf: (number: number, all: number) => `Practice ${number} of ${all}`,
  practiceNote: "Practice does not change your marks.",
  skipWord: "Skip this word",
  goodPractice: "Good practice",
  wellDone: "Well done",
  gotRight: (right: number, all: number) => `You got ${right} of ${words(all)} right.`,
  noneMissed: "You have no missed words to practise.",
  practiseMore: (n: number) => `Practise ${counted(n, "more word")}`,
};

/** Playing at one screen. */
export const together = {
  title: "Play together on this screen",
  sources: { secret: "A secret word", list: "A list", pack: "A pack", saved: "My lists" },
  wordForOthers: "A word for the others to guess",
  wordForTeam: (team: number) => `A word for Team ${team} to guess`,
  clue: "A clue, if you like",
  show: "Show what I type",
  teams: "Two teams take turns, with a score",
  language: "Language of the words",
  notSet: "Not set",
  list: "One word on each line. A clue can follow, as in: cat - it purrs",
  listCount: (n: number, clues: number) => `${words(n)}, ${counted(clues, "clue")}.`,
  checkList: "To check how it was read, choose Show what I type.",
  yourList: "Your list",
  noLists: "You have no lists yet. The words that you set in a contest are saved here.",
  noWords: "There are no words here to play.",
  faults: {
    "no-letter": "The word needs at least one letter.",
    "long-word": "That word is too long. Try a shorter one.",
    "long-clue": "That clue is too long. Try a shorter one.",
  },
  secretWord: "Secret word",
  team: (team: number) => `Team ${team}:`,
  turn: (team: number) => `Team ${team}'s turn`,
  everyone: "Everyone together, just for fun",
  otherWords: "Other words",
  askOther: "Choose other words?",
  choose: "Choose",
  willEnd: "This game will end.",
  lastWord: "That was the last word",
  draw: "It is a draw!",
  wins: (team: number) => `Team ${team} wins!`,
  found: (found: number, all: number) => `You found ${found} of ${words(all)}.`,
  newWords: "Choose new words",
};

/** The leaderboard and the league. */
export const board = {
  title: (board: string) => `Hangman leaderboard: ${board}`,
  heading: "leaderboard",
  projector: "Projector view",
  fullList: "Full list",
  findPlayer: "Find a player",
  find: "Find",
  showAll: (n: number) => `Show all ${n} players`,
  board: "Board",
  week: "Week",
  league: "League",
  leagues: { this: "This week's league", last: "Last week's league" },
  lists: { any: "All words", easy: "Easy", medium: "Medium", hard: "Hard" },
  ratings: "Ratings",
  rating: "Rating",
  games: "Games",
  won: "Won",
  lost: "Lost",
  winRate: "Win rate",
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  leagueRule: "Each player's best five daily words count. A day in brackets does not count.",
  winners: (names: string[], total: number) =>
    names.length === 1
      ? `${names[0]} won last week's league with ${points(total)}.`
      : `${someOf(names, 4)} shared last week's league with ${points(total)} each.`,
  provisional: (games: number) =>
    `A ? marks a provisional rating, of fewer than ${games} games, which comes after every settled one.`,
  tie: "With equal points, whoever played fewer games comes first.",
  yourRow: "Go to your row",
  noGamesOf: (name: string) => `${name} has no games on this board.`,
  moreFound: (n: number) => `${n} more ${n === 1 ? "is" : "are"} marked below.`,
  noneFound: "No player here has that name. Part of a name finds only those on this list.",
  empty: "No games on this board yet",
  emptyLastWeek: "No daily word counted last week",
  emptyRatings: "Play a rated game to get a rating.",
  emptyDaily: "Each player has one try at the daily word. Results show here as they come in.",
  emptyPoints: "Win a game to take first place.",
  asOf: (time: string, age: number, unit: "second" | "minute" | "hour" | "day") =>
    `Scores as of ${time}, ${counted(age, unit)} ago.`,
  lag: "Newer games can take a minute or two to show.",
  lastSeen: "These are the last scores seen.",
};

/** What only the server writes: titles, a link's preview, and the pages that need no script. */
export const served = {
  play: "Play hangman",
  aboutPlay: "Find the word before your lives run out. There is a new daily word every day.",
  together: "Play hangman together",
  group: "Your hangman group",
  aboutGroup: "Sign in with your card to see what there is to play.",
  contest: (code: string) => `Hangman contest ${code}`,
  aboutContest: "You are invited to play. Everyone gets the same words.",
  aboutWatching: "Watch the standings as they change.",
  outdated: "This browser is too old for the game, which needs Safari 15.4, Chrome 100, Firefox 104 or later.",
  needsScript: "The game needs JavaScript",
  turnItOn: (command: string) => `Turn it on, or use a terminal: ${command}`,
  leaderboard: "The leaderboard",
  joinTitle: "Join a hangman contest",
  join: "Join a contest",
  notACode: (length: number) =>
    `That is not a contest's code. A code has ${length} letters and digits: check it with your host.`,
  noPage: "There is no such page",
  noPageNote: "Check the address, or start from one of these.",
  notNow: "This page cannot be shown just now",
};

/** What is in a group's language whoever reads it: its cards, and the title of a contest that was given none. */
export const forGroup = {
  cardsFor: (title: string) => `Cards for ${title}`,
  qrCode: "QR code",
  scan: "Scan the code, or go to",
  typeWords: "and type your words:",
  typeDigits: "and type your digits:",
  challengeOf: (host: string) => `${host}'s challenge`,
  contestOf: (host: string) => `${host}'s contest`,
  homeworkOf: (host: string) => `${host}'s homework`,
  challenge: "A challenge",
  contest: "A contest",
  homework: "Homework",
};
