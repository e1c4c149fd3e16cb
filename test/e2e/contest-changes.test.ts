import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { afterAll, expect, it } from "vitest";
import { signInFrom } from "../../shared/client/sign-in-link.ts";
import { hostContest, WORDS } from "../support/contest.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { answering, startRelay } from "../support/relay.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

it("corrects, times, marks and reopens homework from a list with notation", async () => {
  const teacher = await joinedMachine(worker.url, "teacher", { TZ: "Europe/Berlin" });
  const said = async (...args) => {
    const { stdout, stderr } = await teacher.run(["contest", ...args]);
    return stdout + stderr;
  };
  const list = scratchFile("word\tclue\n(to) borrow\ttake\nzebar\tstripes\n");
  const { code, link } = await teacher.json(`contest create --words ${list} --title Week --due 2099-01-30`);
  const pupil = new Machine({ TZ: "Asia/Tokyo" });
  const play = (name, ...lines) => pupil.run(["contest", "play", link, "--name", name], lines);
  expect((await play(" Mary  Ann O'Neil", "ö", "to borrow", "zebar")).stdout).toMatch(
    /due Sat 31 Jan 2099, 07:59[\s\S]*ö and o count as one[\s\S]*The word was \(to\) borrow/,
  );

  const mended = scratchFile((await said("words", code)).replace("zebar", "zebra"));
  expect(await said("edit", code, "--words", mended)).toMatch(
    /--respell "zebar" "zebra"[\s\S]*takes points from Mary Ann O'Neil \(22\)[\s\S]*--yes/,
  );
  expect(await said("edit", code, "--words", mended, "--yes", "--due", "none")).toContain("Changed Week. 2 words.");
  await said("rename", code, "mary ann o’neil", "Jan-5");
  await said("readmit", code, "Jan-5");
  expect((await play("Jan-5", "the zebra", "zebra")).stdout).toMatch(/word 2 of 2[\s\S]*Jan-5 +44 +2\/2/);
  expect(await said("results", code)).toMatch(/\(to\) borrow +zebra[\s\S]*Jan-5: the readmission lapsed/);
  expect(await said("results", code, "--marks", "--csv")).toContain(`"'Jan-5",2,2,100,44,20`);
  const file = join(teacher.home, "marks.xlsx");
  await said("results", code, "--output", file);
  expect((await readWorkbook(file))[0].data[4].slice(0, 5)).toEqual(["Jan-5", 2, 2, 100, 44]);
  expect(await said("results", code, "--output", file)).toContain("--force");

  await said("close", code);
  expect(await said("unlock", code)).toContain("nobody can enter");
  expect(await said("readmit", code, "Jan-5")).toContain("only if you reopen");
  expect(await said("reopen", code, "--due", "2099-02-01 9:00")).toContain(
    "open again. 2 words, due Sun 1 Feb 2099, 09:00",
  );
  await said("remove", code, "Jan-5");
  expect(await play("Somebody Else")).toMatchObject({ code: 0, stderr: "" });
});

it("follows a host's edits in mid-word, keeps a race's answers back, and shows the podium", async () => {
  const { code, asHost } = await hostContest(worker.api, { live: true, title: "Race", answers: "at-end" });
  const [zebra, kayak, fjord] = WORDS;
  const racer = openTerminal(new Machine(), `contest play ${worker.url}/c/${code} --name Ana`);
  await racer.shows("Waiting for the start");
  await asHost("POST", "/start");
  await racer.shows("word 1 of 3");
  racer.press("zeb");
  await asHost("PATCH", "", { title: "Final", minutes: 15, words: [zebra, kayak] });
  await racer.shows(/Final . word 1 of 2[\s\S]*changed the words. There are now 2[\s\S]*added 5 minutes/);
  racer.enter("ra", " ");
  await racer.shows("word 2 of 2");
  await asHost("PATCH", "", { words: [zebra, fjord] });
  await racer.shows("taken this word out");
  racer.enter("y", "", ..."abceg");
  await racer.shows(/1 of 6[\s\S]*Misses +a b c e g/);
  racer.enter("h");
  await racer.shows("everyone's time is up");
  racer.enter(" ");
  await racer.shows(/Everyone has finished[\s\S]*1st/);
  await asHost("PATCH", "", { words: [zebra, fjord, { word: "owl" }] });
  await racer.shows("word 3 of 3");
  racer.enter("x");
  await racer.shows(/Misses +x/);
  await asHost("PATCH", "", { words: [zebra, fjord, { word: "owls", was: "owl" }] });
  await racer.shows(/Misses +none/);
  expect(racer.raw).not.toContain("fjord");
  await asHost("POST", "/close");
  await racer.exitsRestored(0);
  expect(racer.screen()).toMatch(/lost +\+0 +fjord/);
});

it("never lands a piped guess on the word that took a dropped one's place", async () => {
  const { code, asHost } = await hostContest(worker.api);
  const running = new Machine().start(`contest play ${worker.url}/c/${code} --name Ana`);
  await running.prompted();
  await asHost("PATCH", "", { words: WORDS.slice(1) });
  expect((await running.finish("z")).stderr).toContain("taken this word out");
  expect((await asHost("GET", "/report")).json.entrants[0].games).toEqual([null, null]);
});

it("makes a race keep its answers, gives it more time, and draws its pack again", async () => {
  const host = await joinedMachine(worker.url, "racer");
  const { code } = await host.json("contest create --pack animals --live --minutes 5");
  expect(await host.json(`contest edit ${code} --add-minutes 3`)).toMatchObject({ answers: "at-end", minutes: 8 });
  const wordsOf = async (contest) => (await host.run(`contest words ${contest.code}`)).stdout;
  const [same, fresh] = await Promise.all(["", "--fresh"].map((flag) => host.json(`contest again ${code} ${flag}`)));
  const [first, second, third] = await Promise.all([{ code }, same, fresh].map(wordsOf));
  expect([second === first, third === first]).toEqual([true, false]);
  const calm = await host.json(`contest again ${code} --no-live --spell --lives 3`);
  const rules = { live: false, answers: "after-each", spell: true, lives: 3 };
  expect((await host.json(`contest results ${calm.code}`)).terms).toMatchObject(rules);
});

it("prints a sign-in link at the server's public address", async () => {
  const relay = await startRelay(worker.url);
  const machine = new Machine();
  await machine.run(["join", relay.url, "--name", "Mrs Smith"]);
  relay.fault = answering(200, { service: "hangman", version: "9", problems: [], publicUrl: "https://words.example" });
  const [{ stdout: key, stderr }, { stdout }] = await Promise.all([
    machine.run("player key"),
    machine.run("player key --link"),
  ]);
  expect(stderr).toContain('hangman join https://words.example --name "Mrs Smith" --key');
  const link = new URL(stdout);
  expect([link.host, signInFrom(link.hash)]).toEqual(["words.example", { name: "Mrs Smith", key: key.trim() }]);
});

it("keeps the answers of a word that an edit leaves as it was written", async () => {
  const host = await joinedMachine(worker.url, "keeper");
  const { code } = await host.json(`contest create --literal --words ${scratchFile("word\tclue\nel/la\tthe\n")}`);
  await host.run(`contest edit ${code} --yes --words ${scratchFile("word\tclue\nel/la\tan article\nun/una\ta\n")}`);
  expect((await host.json(`contest results ${code}`)).words).toMatchObject([
    { word: "el/la", clue: "an article" },
    { word: "un", also: ["una"] },
  ]);
});
