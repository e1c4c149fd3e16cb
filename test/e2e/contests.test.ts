import { afterAll, describe, expect, it } from "vitest";
import { ADMIN_TOKEN } from "../support/api.ts";
import { hostContest } from "../support/contest.ts";
import { joinedMachine, Machine } from "../support/machine.ts";
import { openTerminal } from "../support/pty.ts";
import { startRelay } from "../support/relay.ts";
import { scratchFile } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

const worker = await startServer();
afterAll(worker.stop);

describe("the CLI", () => {
  it("sets homework from a list, which is played from its link in two sittings, reported and run again", async () => {
    const teacher = await joinedMachine(worker.url, "teacher");
    const list = scratchFile("word,clue\naño,year\nsol,sun\n", "week.csv");
    const { code, link } = await teacher.json(
      `contest create --words ${list} --language es --clues shown --title Semana`,
    );
    const pupil = new Machine();
    expect((await pupil.run(`contest play ${link} --name Ana`, ["n"])).stdout).toMatch(
      /word 1 of 2[\s\S]*year[\s\S]*There is no n/,
    );
    expect((await new Machine().run(`contest play ${link} --name ana`)).stderr).toContain("ask the host to readmit");
    const { stdout } = await pupil.run(`contest play ${link.toLowerCase()}`, ["año", ..."abcdef"]);
    expect(stdout).toMatch(
      /Resuming[\s\S]*\+20 points[\s\S]*word 2 of 2[\s\S]*> +1 +Ana +20 +2\/2[\s\S]*won +\+20 +año[\s\S]*lost +\+0 +sol/,
    );
    expect(await pupil.json("review")).toMatchObject({ word: "sol", misses: 6 });

    expect((await teacher.run(`contest results ${code}`)).stdout).toMatch(
      /año +sol\n +1 +Ana +20 +\+1 +x6[\s\S]*sol +lost by 1 of 1/,
    );
    expect((await teacher.run(`contest results ${code} --csv`)).stdout).toContain(
      "Semana,1,Ana,20,yes,año,year,won,1,no,20,n año\r\n",
    );
    const second = await teacher.json(`contest again ${code} --title 7b`);
    expect(await teacher.json(`contest results ${second.code}`)).toMatchObject({
      terms: { title: "7b", language: "es", clues: "shown" },
      entrants: [],
    });
    expect((await teacher.run(`contest delete ${code}`)).code).toBe(2);
    await teacher.run(`contest delete ${code} --yes`);
    expect((await teacher.json("contest list")).contests).toMatchObject([{ code: second.code }]);
    const operator = new Machine({ HANGMAN_SERVER: worker.url, HANGMAN_ADMIN_TOKEN: ADMIN_TOKEN });
    expect((await operator.run("admin contests")).stdout).toContain("7b (teacher)");
    await operator.run(`admin remove-contest ${second.code} --yes`);
    expect((await teacher.json("contest list")).contests).toEqual([]);
  });

  it("sets a challenge unseen, and shows its setter each guess", async () => {
    const setter = await joinedMachine(worker.url, "setter");
    const terminal = openTerminal(setter, "challenge", { rows: 50 });
    await terminal.shows("The word");
    terminal.enter("quixotic", "Like the Don");
    await terminal.exitsRestored(0);
    expect(terminal.raw).not.toContain("quixotic");
    const [link, code] = /http\S+\/c\/(\w+)/.exec(terminal.screen());
    await new Machine().run(`contest play ${link} --name Friend`, ["e", "?", "quixotic"]);
    expect((await setter.run(`contest results ${code}`)).stdout).toContain(
      "won, 1 miss, with the clue. Guessed e ? quixotic",
    );
  });

  it("races from lobby to podium, by polling where the socket is refused", async () => {
    const { code, asHost, enter } = await hostContest(worker.api, { live: true, title: "Race" });
    const relay = await startRelay(worker.url);
    const refused = [];
    relay.server.on("upgrade", ({ url }, socket) => refused.push(url) && socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
    const racer = openTerminal(new Machine(), `contest play ${relay.url}/c/${code} --name Ana`);
    const board = openTerminal(new Machine(), `contest watch ${code} --server ${worker.url}`);
    await racer.shows("Waiting for the start");
    const others = await Promise.all(Array.from({ length: 29 }, (_, index) => enter(`pupil${index}`)));
    await board.shows("30 entrants");
    expect(board.screen().match(/0\/3/g)).toHaveLength(30);
    racer.enter("q", "j");
    await board.shows("Waiting. Ctrl-C");
    await asHost("POST", "/start");
    await racer.shows(/word 1 of 3[\s\S]*\d:\d\d left/);
    await others[0].guess("zebra");
    await racer.shows("2nd of 30");
    racer.enter("x", "zebra", " ", "k");
    await board.shows(/2 +Ana +20 +1\/3/);
    await racer.shows(/word 2 of 3[\s\S]*Correct/);
    await asHost("POST", "/close");
    for (const terminal of [racer, board]) {
      await terminal.exitsRestored(0);
      expect(terminal.screen()).toMatch(/pupil0\n +Ana +1st\n +2nd/);
    }
    expect([refused.length > 0, racer.screen()]).toEqual([true, expect.stringMatching(/cut short +\+0 +\?\n/)]);
    expect(board.raw).not.toMatch(/zebra|kayak/);
  });

  it.each([
    ["contest create --pack food", 1, "hangman serve"],
    ["challenge", 1, "hangman join URL"],
    ["contest play AAAAAA", 2, "whole link"],
    ["contest play 0O0O0O", 2, "not a contest's code"],
    ["contest create --pack food --minutes 5", 2, "--live"],
    ["contest create --pack food --spell --clues none", 2, "--say"],
    [`contest play ${worker.url}/c/AAAAAA`, 1, "no contest with that code"],
  ])("explains case %#", async (command, code, cause) => {
    expect(await new Machine().run(command)).toMatchObject({ code, stderr: expect.stringContaining(cause) });
  });
});
