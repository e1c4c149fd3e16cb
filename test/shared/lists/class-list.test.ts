import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { readClassList } from "../../../shared/lists/class-list.ts";

const CLASS = ["John Smith", "Mary Ann O'Neil", "Zoë Müller"];
const namesIn = async (content, options) => (await readClassList(content, options)).people.map(({ name }) => name);

describe("a class list", () => {
  it.each([
    ["one name a line", "John Smith\n Mary  Ann O'Neil \r\n\nZoë Müller\n"],
    ["surnames first", "Smith, John\nO'Neil, Mary Ann\nMüller, Zoë"],
    ["one surname first", "John Smith\nO'Neil, Mary Ann\nZoë Müller"],
    ["surnames first under one heading", "Name\nSmith, John\nO'Neil, Mary Ann\nMüller, Zoë"],
    ["numbers", "1. John Smith\n2) Mary Ann O'Neil\n3.\tZoë Müller"],
    ["bare numbers", "1 John Smith\n2 Mary Ann O'Neil\n3 Zoë Müller"],
    ["numbers before surnames", "1. Smith, John\n2. O'Neil, Mary Ann\n3. Müller, Zoë"],
    ["numbers from a word processor", "1.\tJohn Smith\n2.\tMary Ann O'Neil\n3.\tZoë Müller"],
    ["bullets under a title", "Class 4B\n• John Smith\n• Mary Ann O'Neil\n• Zoë Müller\nTotal: 3"],
    ["one line", "John Smith, Mary Ann O'Neil, Zoë Müller"],
    ["a mail's recipients", `"Smith, John" <j@x.org>; Mary Ann O'Neil <m@x.org>; Zoë Müller <z@x.org>`],
    ["addresses and no header", "John Smith,j@x.org,4B\nMary Ann O'Neil,m@x.org,4B\nZoë Müller,z@x.org,4B"],
    ["a number and a sex", "17\tSmith, John\tM\n18\tO'Neil, Mary Ann\tF\n19\tMüller, Zoë\tF"],
    [
      "a register's export",
      "Hill School\nSpring term,,\n\nID,Last Name,First Name,Email,Parent name\n1,Smith,John,j@x.org,Al\n2,O'Neil,Mary Ann,,Bo\n3,Müller,Zoë,z@x.org,Cy",
    ],
    ["quoted cells", `Student,ID\n"Smith, John",1\n"O'Neil, Mary Ann",2\n"Müller, Zoë",3`],
    ["a cell that lacks its quotes", "Name,Email\nSmith, John,j@x.org\nO'Neil, Mary Ann,m@x.org\nZoë Müller,z@x.org"],
    ["stray spaces", "ID,Last,First\n1, Smith ,John\n2,O'Neil, Mary Ann\n3,Müller,Zoë"],
    ["German", "Nr.;Name;Vorname\n1;Smith;John\n2;O'Neil;Mary Ann\n3;Müller;Zoë"],
    ["French", "NOM;Prénom;Classe\nSmith;John;6A\nO'Neil;Mary Ann;6A\nMüller;Zoë;6A"],
    ["Spanish", "Apellidos\tNombre\nSmith\tJohn\nO'Neil\tMary Ann\nMüller\tZoë"],
    [
      "a Markdown table",
      "| Pupil | Form |\n|---|---|\n| John Smith | 4B |\n| Mary Ann O'Neil | 4B |\n| Zoë Müller | 4B |",
    ],
    ["a login beside the name", "name,display name\njsmith,John Smith\nmoneil,Mary Ann O'Neil\nzm,Zoë Müller"],
    ["a whole name beside its part", "Name,First name\nJohn Smith,John\nMary Ann O'Neil,Mary Ann\nZoë Müller,Zoë"],
    ["numbers with a hash", "#1 John Smith\n#2 Mary Ann O'Neil\n#3 Zoë Müller"],
    ["an unknown header above classes", "Oppilas,Luokka\nJohn Smith,7b\nMary Ann O'Neil,7b\nZoë Müller,7b"],
    ["a team's roles", "Name,Role\nJohn Smith,Admin\nMary Ann O'Neil,Designer\nZoë Müller,Teacher"],
    ["an accent for an apostrophe", "John Smith\nMary Ann O´Neil\nZoe\u0308 Müller"],
  ])("is read from %s", async (_, text) => {
    const { people, warnings } = await readClassList(text);
    expect(people.map(({ name, fault }) => fault ?? name)).toEqual(CLASS);
    expect(warnings).toEqual([]);
  });

  it.each([
    ["Ann\nBob\nCy", ["Ann", "Bob", "Cy"]],
    ["Ann", ["Ann"]],
    ["Calliste Roy\nChild\nCount Basie", ["Calliste Roy", "Child", "Count Basie"]],
    ["Ann, Bob, Cy\nDee, Ed\nFlo", ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo"]],
    ["Öğrenci,Yaş\nAli,7\nCan,8", ["Ali", "Can"]],
    ["O'Neil, Bo", ["Bo O'Neil"]],
    ["Ann Lee, Bo Ray", ["Ann Lee", "Bo Ray"]],
    ["Player 1\nPlayer 2\nPlayer 3", ["Player 1", "Player 2", "Player 3"]],
    ["Sam 1\nSam 2\nAnn", ["Sam 1", "Sam 2", "Ann"]],
    ["Child, Julia\nLast, James\nNamath, Joe", ["Julia Child", "James Last", "Joe Namath"]],
    ["Lee, Ann\nLee, Bob\nLee, Cy", ["Ann Lee", "Bob Lee", "Cy Lee"]],
    ["Ann Lee\nMartin King, Jr.\nCy Ray", ["Ann Lee", "Martin King Jr.", "Cy Ray"]],
    ["Voornaam;Tussenvoegsel;Achternaam\nJan;de;Vries\nEva;;Smit", ["Jan de Vries", "Eva Smit"]],
    ["Lee, Ann, Jr.\nRay III, Bo\nPo, Sr., Cy", ["Ann Lee Jr.", "Bo Ray III", "Cy Po Sr."]],
    ["Last,First,ID\nDate,Masamune,1\nMarks,Jo,2", ["Masamune Date", "Jo Marks"]],
    ["姓,名\n山田,太郎", ["山田 太郎"]],
    ["Klas Berg\nAnn Lee\nBo Ray", ["Klas Berg", "Ann Lee", "Bo Ray"]],
    ["Mr Fox\nMs Lee\nBo Ray", ["Mr Fox", "Ms Lee", "Bo Ray"]],
    ["Table 1: Ann, Bo, Cy\nTable 2: Di, Ed, Flo", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]],
    ["Name\nAnn Lee (She/Her)\nBo Ray (Guest)", ["Ann Lee", "Bo Ray"]],
    ["Primer Nombre,Primer Apellido,Segundo Apellido\nAna,Gil,Paz", ["Ana Gil Paz"]],
    ["Legal Surname,Legal Forename,Preferred Surname\nLee,Ann,Lee", ["Ann Lee"]],
    ["SchuelerNachname;SchuelerRufname\nLee;Ann", ["Ann Lee"]],
    ['Teacher:,Tom Fox\nClass:,English\nNum,Student Name,Score\n1,"Lee, Ann",9', ["Ann Lee"]],
    ["First,Last,Email,Class\nAnn,Lee,a@x.org,7A\nSukarno,,,7A", ["Ann Lee", "Sukarno"]],
    ["姓名\n王芳\n李明", ["王芳", "李明"]],
    ["", []],
  ])("keeps everyone in %j", async (text, names) => {
    expect(await namesIn(text)).toEqual(names);
  });

  it("is read from a workbook and from a legacy encoding", async () => {
    const rows = [["Surname", "Forename", "Age"], ...CLASS.map((name) => [...name.split(/ (?=\S+$)/).reverse(), 8])];
    const workbook = await writeXlsxFile(rows).toBlob();
    expect(await namesIn(new Uint8Array(await workbook.arrayBuffer()))).toEqual(CLASS);
    expect(await namesIn(Buffer.from(CLASS.join("\r\n"), "latin1"))).toEqual(CLASS);
    const polish = Buffer.from("Micha\xb3 Nowak\nAnna W\xf3jcik", "latin1");
    const { warnings } = await readClassList(polish);
    const central = warnings[0].others.find(({ label }) => label.includes("Central"));
    expect(await namesIn(polish, central.options)).toEqual(["Michał Nowak", "Anna Wójcik"]);
  });

  it("says how it was read and what was left out", async () => {
    const list = await readClassList("Class 4B\nLast,First,Email\nSmith,John,j@x.org\n,,spare@x.org");
    expect(list.layoutText).toBe(
      'Names are from columns 2 ("First"), 1 ("Last"); line 2 is a header; column 3 ("Email") is ignored.',
    );
    expect(list.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      "1 a title",
      "2 the header",
      "4 no name",
    ]);
  });

  it("warns of two columns that have no header, and offers the other orders", async () => {
    const text = "Smith\tJohn\nLee\tAnn";
    const [{ text: warning, others }] = (await readClassList(text)).warnings;
    expect(warning).toContain('"Smith John"');
    expect(await namesIn(text, others[0].options)).toEqual(["John Smith", "Ann Lee"]);
    expect(await namesIn(text, others[1].options)).toEqual(["Smith", "John", "Lee", "Ann"]);
  });

  it("warns of a second column of whole names", async () => {
    const text = "Ann Lee\tBob Ray\nCy Po\tDee Fox";
    const [{ others }] = (await readClassList(text)).warnings;
    expect(await namesIn(text)).toEqual(["Ann Lee", "Cy Po"]);
    expect(await namesIn(text, others.at(-1).options)).toEqual(["Ann Lee", "Bob Ray", "Cy Po", "Dee Fox"]);
  });

  const fixture = (name) => readFileSync(new URL(`../../fixtures/class-lists/${name}`, import.meta.url));
  it.each(Object.entries(JSON.parse(fixture("expected.json"))))(
    "is read from %s",
    async (file, { names, ambiguous }) => {
      expect(await namesIn(fixture(file))).toEqual(names);
      if (!ambiguous) expect((await readClassList(fixture(file))).warnings).toEqual([]);
    },
  );

  it.each([
    ["Name,Role\nMr Fox,Teacher\nAnn Lee,Student\nBo Ray,", /"Mr Fox" \(marked "Teacher"\)/],
    ["Name,Status\nAnn Lee,active\nCy Po,Withdrawn\nBo Ray,active", /"Cy Po" \(marked "Withdrawn"\)/],
    ["Name,Rollen\nAnn Lee,Teilnehmer/in\nBo Ray,Teilnehmer/in\nTom Fox,Trainer/in", /"Tom Fox"/],
    ["Name\tRole\nTom Fox\tOrganizer\nAnn Lee\tPresenter\nBo Ray\tPresenter", /"Tom Fox"/],
    ["Teacher: Mr Fox\nLee, Ann\nRay, Bo\nMales: 1", /"Teacher: Mr Fox".*"Males: 1"/],
    ["Boys\nAnn Lee\nGroup B\nBo Ray", /"Boys".*"Group B"/],
    ["Mrs Fox\nAnn Lee\nBo Ray", /"Mrs Fox"/],
    ["Ann Lee\nBo Ray\nTest Student", /a test account/],
    ["Nachname,Vorname,E-Mail,Test\nPunkte,,,20\nLee,Ann,a@x.org,3\nRay,Bo,,4\nMittel,,,3", /"Punkte".*"Mittel"/],
    ["Name\tEmail\nAnn Lee\ta@x.org\nBo Ray\tb@x.org\nChat\nName\tEmail\tTime\nAnn Lee\ta@x.org\t9", /a second table/],
  ])("leaves out and names those who are no pupils in %j, unless told to keep everyone", async (text, cause) => {
    const { warnings } = await readClassList(text);
    expect(await namesIn(text)).toEqual(["Ann Lee", "Bo Ray"]);
    expect(warnings).toMatchObject([
      { text: expect.stringMatching(cause), message: expect.stringContaining("--everyone") },
    ]);
    expect((await namesIn(text, warnings[0].others[0].options)).length).toBeGreaterThan(2);
  });

  it("takes the columns and the header that it is told, and names the flag when it must guess", async () => {
    const text = "Name,Vorname,Zuname\nFinkenJor,Jorin,Finkenrade\nOberlaWie,Wiebke,Oberlauer";
    expect((await readClassList(text)).warnings[0].message).toContain("use --name-column 2,3.");
    for (const nameColumn of ["2,3", "vorname,Zuname"])
      expect(await readClassList(text, { nameColumn })).toMatchObject({
        people: [{ name: "Jorin Finkenrade" }, {}],
        warnings: [],
      });
    await expect(readClassList(text, { nameColumn: "4" })).rejects.toThrow(/--name-column.*3 "Zuname"/);
    expect(await namesIn("Oppilas\nAli", { header: true })).toEqual(["Ali"]);
    expect(await namesIn("Child\nAli", { header: false })).toEqual(["Child", "Ali"]);
  });

  it("offers another column when the named one lacks someone", async () => {
    const text = "identifier,name\nAnn Lee,Ann\nBo Ray,";
    const [{ others }] = (await readClassList(text)).warnings;
    expect(await namesIn(text, others[0].options)).toEqual(["Ann Lee", "Bo Ray"]);
  });

  it("gives back only the start of a long line", async () => {
    expect(JSON.stringify(await readClassList("word ".repeat(400))).length).toBeLessThan(700);
  });

  it("points out names that clash or are not valid, and merges none", async () => {
    const { people } = await readClassList(`Sam\nAnn\nSAM\nBo\n=cmd()\n${"x".repeat(41)}`);
    expect(people.map(({ fault }) => fault?.match(/more than once|not a name|over 40/)[0])).toEqual([
      "more than once",
      undefined,
      "more than once",
      undefined,
      "not a name",
      "over 40",
    ]);
  });

  it("refuses more names than a group holds, and a file that is no list", async () => {
    const names = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`).join("\n");
    expect(await namesIn(names(200))).toHaveLength(200);
    await expect(readClassList(names(201))).rejects.toThrow("200 names in a group");
    await expect(readClassList("%PDF-1.4")).rejects.toThrow("a PDF");
  });
});
