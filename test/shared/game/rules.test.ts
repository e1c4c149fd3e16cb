import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { alphabetOf, lettersOf, rulesFor } from "../../../shared/game/letters.ts";
import { localMatch } from "../../../shared/game/match.ts";
import { giveUp, isQuit, livesLeft, newGame, outcomeOf, play, replay } from "../../../shared/game/rules.ts";
import { pointsFor } from "../../../shared/game/scoring.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { endMessage, turnMessage } from "../../../shared/messages/game.ts";
import { multiplierOf } from "../../../shared/words/pack.ts";

const played = (word, inputs, puzzle = {}) =>
  inputs.reduce((game, input) => play(game, input).game, newGame({ word, lives: 6, ...puzzle }));

describe("one guess", () => {
  it.each([
    ["cat", "a", "hit", 6],
    ["cat", " A ", "hit", 6],
    ["cat", "z", "miss", 5],
    ["cat", "CAT", "solved", 6],
    ["cat", "c-a-t", "solved", 6],
    ["cat", "dog", "wrong-word", 5],
    ["cat", "ca", "length", 6],
    ["cat", `dog${"\u0301\u0316".repeat(250)}`, "length", 6],
    ["cat", "5", "digits", 6],
    ["cat", "a5", "digits", 6],
    ["cat", "c4t5s", "digits", 6],
    ["cat", "٣", "digits", 6],
    ["cat", "!", "punctuation", 6],
    ["cat", "z.", "punctuation", 6],
    ["cat", "", "empty", 6],
    ["cat", "\t", "empty", 6],
    ["cat", "\x1b[C", "control", 6],
    ["cat", "\x1bOA", "control", 6],
    ["cat", "?", "no-clue", 6],
    ["Paris", "p", "hit", 6],
    ["crème", "é", "hit", 6],
    ["crème", "creme", "solved", 6],
    ["crème", "e\u0300", "hit", 6],
    ["søt", "o", "hit", 6],
    ["łuk", "l", "hit", 6],
    ["fuß", "s", "hit", 6],
    ["fuß", "FUSS", "solved", 6],
    ["ılık", "İ", "hit", 6],
    ["λόγος", "Σ", "hit", 6],
    ["чай", "Й", "hit", 6],
    ["чай", "и", "miss", 5],
    ["किताब", "क", "hit", 6],
    ["mp3 player", "3", "digits", 6],
    ["mp3 player", "MP3 player", "solved", 6],
    ["mp3 player", "mpplayer", "solved", 6],
  ])("%s, %j: %s", (word, input, verdict, lives) => {
    const turn = play(newGame({ word, lives: 6 }), input);
    expect([turn.verdict, livesLeft(turn.game)]).toEqual([verdict, lives]);
  });
});

describe("the letters of a language", () => {
  const verdictOn = (word, language, input, rules = 2) =>
    play(newGame({ word, lives: 6, rules, language }), input).verdict;

  it.each([
    ["año", "es", { n: "miss", ano: "wrong-word", ñ: "hit", AÑO: "solved" }],
    ["nación", "es", { ñ: "miss", o: "hit", nacion: "solved" }],
    ["talo", "fi", { ö: "miss" }],
    ["lato", "pl", { ł: "miss" }],
    ["ışık", "tr", { I: "hit", i: "miss", İ: "miss", s: "miss", IŞIK: "solved" }],
    ["käfig", "de", { kaefig: "solved", a: "hit", kafig: "solved" }],
    ["fuß", "de", { s: "hit", FUSS: "solved" }],
    ["grass", undefined, { graß: "solved", glaß: "wrong-word", glas: "length" }],
    ["gato", "es", { gatoـ: "length" }],
    ["cœur", "fr", { o: "hit", coeur: "solved" }],
    ["bär", "sv", { a: "miss", æ: "hit" }],
    ["año", undefined, { n: "hit", ano: "solved" }],
    ["καλός", undefined, { ο: "hit", ΚΑΛΟΣ: "solved", σ: "hit", o: "other-script" }],
    ["ёжик", undefined, { е: "hit", ежик: "solved" }],
    ["чай", undefined, { и: "miss" }],
    ["שלום", undefined, { מ: "hit", שָׁלוֹם: "solved" }],
    ["أسد", undefined, { اسد: "solved", ا: "hit" }],
    ["किताब", undefined, { कुतुब: "wrong-word", क: "hit", किताब: "solved" }],
    ["한글", undefined, { ㅎ: "other-script", 한: "hit", 가: "miss" }],
    ["ねこ", undefined, { ネ: "hit", 猫: "miss" }],
    ["cat", undefined, { с: "other-script", сфе: "other-script", "？": "no-clue", ｃ: "hit" }],
  ])("%s in %s: %j", (word, language, verdicts) => {
    const inputs = Object.keys(verdicts);
    for (const rules of [2, 3]) {
      const found = inputs.map((input) => [input, verdictOn(word, language, input, rules)]);
      expect(Object.fromEntries(found)).toEqual(verdicts);
    }
  });

  it.each([
    ["bär", "de", "maer"],
    ["hut", "de", "maer"],
    ["baer", "de", "mär"],
    ["fuß", "de", "muss"],
    ["größe", "de-AT", "bloesse"],
    ["fuß", undefined, "muss"],
    ["cœur", "fr", "soeur"],
    ["båd", "da", "maal"],
  ])("charge for a word that could have won %s in %s, from version 3: %s", (word, language, input) => {
    expect([2, 3].map((rules) => verdictOn(word, language, input, rules))).toEqual(["length", "wrong-word"]);
  });

  it.each([
    ["cat", undefined, "boss"],
    ["bär", "de", "maus"],
    ["sol", "es", "pues"],
  ])("leave free a word that could not have won %s in %s: %s", (word, language, input) => {
    expect(verdictOn(word, language, input, 3)).toBe("length");
  });

  it("are dealt in the latest version that the client knows", () => {
    expect([undefined, 1, 2, 3, 4, 9].map(rulesFor)).toEqual([1, 1, 2, 3, 4, 4]);
  });

  it("are as they were under the first rules", () => {
    expect([verdictOn("καλός", undefined, "ο", 1), verdictOn("cat", undefined, "с", 1)]).toEqual(["miss", "miss"]);
  });

  it("charge a life for a word that differs only in its vowel signs", () => {
    const game = played("किताब", ["कुतुब"], { rules: 2 });
    expect([outcomeOf(game), livesLeft(game)]).toEqual([null, 5]);
  });

  it.each([
    [undefined, ["cat", "crème"], "abcdefghijklmnopqrstuvwxyz"],
    ["es", ["sol", "año"], "abcdefghijklmnñopqrstuvwxyz"],
    ["de", ["hut", "größe"], "abcdefghijklmnopqrstuvwxyz"],
    ["sv", ["hus", "båt"], "abcdefghijklmnopqrstuvwxyzåäö"],
    ["da", ["hus", "båd"], "abcdefghijklmnopqrstuvwxyzæøå"],
    ["pl", ["dom", "żółw"], "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"],
    ["tr", ["ev", "ışık"], "abcçdefgğhıijklmnoöpqrsştuüvwxyz"],
    [undefined, ["καλός", "ένα"], "αβγδεζηθικλμνξοπρστυφχψω"],
    [undefined, ["ёжик", "дом"], "абвгдежзийклмнопрстуфхцчшщъыьэюя"],
    ["he", ["שלום", "בית"], "אבגדהוזחטיכלמנסעפצקרשת"],
    ["ko", ["한글"], ""],
    ["zh", ["熊猫"], ""],
  ])("make one keyboard in %s for all of %j", (language, words, alphabet) => {
    for (const word of words) expect(alphabetOf(word, { rules: 2, language })).toBe(alphabet);
  });
});

describe("a game", () => {
  it.each([
    ["the same wrong letter seven times", [..."zZzzzzz"]],
    ["the same wrong word twice", ["dog", "D-O-G"]],
  ])("charges one life for %s", (_, inputs) => {
    expect(livesLeft(played("cat", inputs))).toBe(5);
  });

  it.each([
    ["MP3 player", "mplayer"],
    ["merry-go-round", "merygound"],
    ["o’clock", "oclk"],
    ["hawaiʻi", "hawi"],
    ["crème brûlée", "crembul"],
  ])("wins %s by letters alone", (word, letters) => {
    expect(outcomeOf(played(word, [...letters].slice(0, -1)))).toBeNull();
    expect(outcomeOf(played(word, [...letters]))).toBe("won");
  });

  it("is lost on as many misses as it has lives", () => {
    expect(outcomeOf(played("cat", [..."bdefg"]))).toBeNull();
    expect(outcomeOf(played("cat", [..."bdefgh"]))).toBe("lost");
  });

  it("counts asking for the clue once", () => {
    expect(played("cat", ["?", "?"], { clue: "It purrs" }).guesses).toEqual(["?"]);
  });

  it("is lost by giving up only while it is unfinished", () => {
    expect(outcomeOf(giveUp(played("cat", ["c"])))).toBe("lost");
    expect(outcomeOf(giveUp(played("cat", ["cat"])))).toBe("won");
  });

  it("cannot be replayed past its end", () => {
    expect(replay({ word: "cat", lives: 6 }, ["cat", "z"])).toBeNull();
  });

  it.each([
    ["quit", true],
    [" Quit  Game ", true],
    ["ｑｕｉｔ", true],
    ["quite", false],
    ["q", false],
  ])("takes %j for quit: %s", (input, expected) => {
    expect(isQuit(input)).toBe(expected);
  });
});

describe("a wrong whole word", () => {
  it.each([2, 3])("is said back as it was typed, under version %i", async (rules) => {
    for (const [word, typed] of [
      ["καλός", "κακός"],
      ["el gato", "la Peña"],
    ]) {
      let game = newGame({ word, lives: 6, rules });
      const match = localMatch("id", game, (move) => {
        const moved = move(game);
        game = moved.game;
        return moved;
      });
      expect(turnMessage(await match.guess(` ${typed} `), match.view).text).toBe(`Incorrect. It is not ${typed}.`);
      expect(turnMessage(await match.guess(typed), match.view).text).toBe(`You already guessed ${typed}.`);
    }
  });

  it("is listed as it was first typed, and charged once however it is spelled", () => {
    const game = played("der bär", ["die  Mär", "diemaer", "DIE MAR"], { rules: 3, language: "de" });
    expect(viewOf("id", game).misses).toEqual(["die Mär"]);
  });
});

describe("other right answers", () => {
  const puzzle = { written: "quizás, tal vez", also: ["tal vez"], rules: 3, language: "es" };

  it.each([
    ["Tal  vez", "solved", 6],
    ["quizas", "solved", 6],
    ["t", "miss", 5],
    ["tal", "length", 6],
  ])("%j: %s", (input, verdict, lives) => {
    const turn = play(played("quizás", [], puzzle), input);
    expect([turn.verdict, livesLeft(turn.game)]).toEqual([verdict, lives]);
  });

  it.each([2, 3])("are no free tries under version %i", (rules) => {
    expect(livesLeft(played("borrow", ["to follow"], { also: ["to borrow"], rules }))).toBe(5);
  });

  it("win the word, which is then told as it was written", () => {
    const game = played("quizás", ["tal vez"], puzzle);
    expect(outcomeOf(replay({ word: "quizás", lives: 6, rules: 2 }, game.guesses))).toBe("won");
    expect(endMessage(viewOf("id", game)).text).toBe("You won! The word was quizás, tal vez.");
    expect(JSON.stringify(viewOf("id", played("quizás", ["q"], puzzle)))).not.toContain("vez");
  });
});

describe("a clue that holds its word", () => {
  it.each([
    ["cat", "Cats chase mice. A CAT's fur; a category", "___s chase mice. A ___'s fur; a category"],
    ["climb", "She climbed it", "She ___ed it"],
    ["rain", "Training", "Training"],
    ["café", "A cafe", "A ___"],
    ["ice cream", "Ice-cream is made of cream", "___ is made of cream"],
    ["der korb", "Der Korb ist ein Korb", "___ ist ein ___"],
    ["¿qué tal?", "Hola, ¿qué tal?", "Hola, ¿___?"],
    ["猫", "我的猫很小", "我的___很小"],
    ["quizás", "Tal vez, o quizás", "___, o ___", ["tal vez"]],
  ])("%s in %j", (word, clue, blanked, also = undefined) => {
    const game = played(word, ["?"], { clue, also, rules: 3 });
    expect([viewOf("id", game).clue, viewOf("id", giveUp(game)).clue]).toEqual([blanked, clue]);
  });
});

describe("points", () => {
  it.each([
    ["english", "easy", 7, ["cat"], 24],
    ["english", "medium", 6, ["z", "cat"], 40],
    ["english", "hard", 5, ["cat"], 120],
    ["english", "hard", 5, [..."zyxw", "cat"], 72],
    ["english", "hard", 5, ["?", "z", "cat"], 9],
    ["english", "hard", 5, [..."zyxwv"], 0],
    ["animals", "hard", 5, ["cat"], 20],
  ])("%s %s with %i lives, %j: %i", (pack, difficulty, lives, inputs, points) => {
    expect(pointsFor(played("cat", inputs, { lives, clue: "It purrs" }), multiplierOf({ pack, difficulty }))).toBe(
      points,
    );
  });
});

describe.each([
  { rules: 1 },
  { rules: 2 },
  { rules: 2, language: "tr" },
  { rules: 2, language: "de" },
  { rules: 3, language: "de" },
])("properties under %j", (rules) => {
  const character = fc.constantFrom(..."abcdeEéäßøİIıςΣйЖёأم猫कが -'3?", "\u093f", "\u0301");
  const word = fc.string({ unit: character, minLength: 1, maxLength: 12 }).filter((text) => lettersOf(text).length > 0);
  const inputs = fc.array(fc.oneof(character, word, fc.string({ unit: "binary", maxLength: 3 })), { maxLength: 30 });
  const lives = fc.integer({ min: 1, max: 9 });
  const holds = (...property) => fc.assert(fc.property(...property), { seed: 20, numRuns: 400 });

  it("replays the counted guesses to the very same game", () => {
    holds(word, inputs, lives, (word, inputs, lives) => {
      const game = played(word, inputs, { lives, clue: "A clue", ...rules });
      expect(replay(game, game.guesses)).toEqual(game);
    });
  });

  it("takes at most one life a guess, and never one that is not there", () => {
    holds(word, inputs, lives, (word, inputs, lives) => {
      let game = newGame({ word, lives, ...rules });
      for (const input of inputs) {
        const turn = play(game, input);
        expect(livesLeft(game) - livesLeft(turn.game)).toBe(["miss", "wrong-word"].includes(turn.verdict) ? 1 : 0);
        expect(livesLeft(turn.game)).toBeGreaterThanOrEqual(0);
        game = turn.game;
      }
    });
  });

  it("can win any word with no miss, letter by letter", () => {
    holds(word, (word) => {
      const game = played(word, lettersOf(word, rules), rules);
      expect([outcomeOf(game), livesLeft(game)]).toEqual(["won", 6]);
    });
  });

  it("charges nothing for saying everything twice", () => {
    holds(word, inputs, (word, inputs) => {
      expect(
        played(
          word,
          inputs.flatMap((input) => [input, input]),
          rules,
        ),
      ).toEqual(played(word, inputs, rules));
    });
  });
});
