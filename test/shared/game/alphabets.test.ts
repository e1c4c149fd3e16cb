import { expect, it } from "vitest";
import { alphabetOf, LATEST_RULES } from "../../../shared/game/letters.ts";
import { livesLeft, newGame, outcomeOf, play } from "../../../shared/game/rules.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
const ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنهويء";

/** A language, the keys that its keyboard has, and the other letters that its words have. */
const ALPHABETS = [
  [undefined, LATIN, "àçéñößøłœ"],
  ["de", LATIN, "äöüß"],
  ["fr", LATIN, "àâçéèêëîïôùûœæ"],
  ["es", `${LATIN}ñ`, "áéíóúü"],
  ["sv", `${LATIN}åäö`, "é"],
  ["da", `${LATIN}æøå`, "é"],
  ["pl", `${LATIN}ąćęłńóśźż`, ""],
  ["tr", `${LATIN}çğıöşü`, "âîû"],
  ["ro", `${LATIN}ăâîșț`, "şţ"],
  ["lt", `${LATIN}čšž`, "ąęėįųū"],
  ["vi", `${LATIN}ăâđêôơư`, "ạếộờữ"],
  ["ha", `${LATIN}ɓɗƙƴ`, ""],
  ["el", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊΰς"],
  [undefined, RUSSIAN, "ё"],
  ["uk", `${RUSSIAN}ґєії`, ""],
  ["be", `${RUSSIAN}ёіў`, ""],
  ["sr", `${RUSSIAN.replace("й", "")}ђјљњћџ`, ""],
  ["kk", `${RUSSIAN}әғёқңөұүһі`, ""],
  ["hy", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆև", ""],
  ["ka", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ", ""],
  ["he", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ"],
  [undefined, ARABIC, "آأإٱؤئةى"],
  ["ar", ARABIC, "آأإٱؤئةىکی"],
  ["fa", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء", "آأؤئۀةكي"],
  ["ur", "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے", "آؤئۂۃۓ"],
  ["hi", "अआइईउऊऋऌऍऎएऐऑऒओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह", "ऩऱ"],
  ["th", "ฯกขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาำเแโใไ", "ๅๆ"],
  [
    "ja",
    "ーあいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐゑをんゝ",
    "がぱっゃカヴッ",
  ],
];

function played(word, guesses, rules) {
  return guesses.reduce((game, guess) => play(game, guess).game, newGame({ word, lives: 200, ...rules }));
}

it.each(ALPHABETS)("the keys in %s are the plain letters %s, and win every word", (language, plain, forms) => {
  const rules = { rules: LATEST_RULES, language };
  const word = plain + forms;
  const keys = [...alphabetOf(word, rules)];
  expect(keys.toSorted()).toEqual([...plain].sort());
  expect(played(word, keys, rules).guesses).toEqual(keys);
  expect(outcomeOf(played(word, keys, rules))).toBe("won");
});

it.each(["їжак", "ɛkɔm", "پدر", "sápmelaŋ"])("a letter that the keyboard lacks gets a key among others: %s", (word) => {
  const rules = { rules: LATEST_RULES };
  const keys = [...alphabetOf(word, rules)];
  expect(outcomeOf(played(word, keys, rules))).toBe("won");
  const usual = alphabetOf(word.replace(/[їɛɔپŋ]/g, ""), rules);
  expect(keys.filter((key) => !usual.includes(key) && !word.includes(key))).not.toEqual([]);
});

it("takes every alef for one letter, and judges an older game as it was dealt", () => {
  const lost = (word, guess, rules) => 200 - livesLeft(played(word, [guess], { rules, language: "ar" }));
  expect([lost("كتاب", "آ", 4), lost("ٱلذي", "الذي", 4)]).toEqual([0, 0]);
  expect(outcomeOf(played("ٱلذي", ["الذي"], { rules: 4 }))).toBe("won");
  expect([lost("كتاب", "آ", 3), lost("ٱلذي", "الذي", 3)]).toEqual([1, 1]);
  expect(played("كتاب", ["ا"], { rules: 3 }).guesses).toEqual(["ء"]);
});
