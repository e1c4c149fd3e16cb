import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { cliFigures, serveStartFigures } from "./cli.ts";
import { type Figure, tableRow } from "./figures.ts";
import { joinedFigures } from "./joined.ts";

const LIMIT_MS = 40 * 60_000;

const scratch = mkdtempSync(join(tmpdir(), "hangman-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
setTimeout(() => {
  console.error("The benchmark ran out of time.");
  process.exit(1);
}, LIMIT_MS).unref();

async function print(figures: AsyncGenerator<Figure>): Promise<void> {
  for await (const figure of figures) console.log(tableRow(figure));
}

const PARTS = ["cli", "worker", "contests", "groups", "school", "serve", "slow-disk", "soak", "backup"];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Figure | Measured | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |");
if (parts.includes("cli")) await print(cliFigures(scratch));
if (parts.includes("serve")) await print(serveStartFigures(scratch));
if (parts.includes("worker")) {
  // Loaded only now: a large parent is slow to fork, which would pad the start-up baselines and flatter the ratios.
  const { BenchServer } = await import("./server.ts");
  const { coldFigures, growthFigures, rowFigures, throughputFigures } = await import("./worker.ts");
  const [small, large] = [await BenchServer.start(2000), await BenchServer.start(100_000)];
  await print(growthFigures(small, large));
  await large.stop();
  await print(joinedFigures(scratch, small.url));
  await print(throughputFigures(small));
  await print(rowFigures(small));
  await small.stop();
  await print(coldFigures());
}
if (parts.includes("contests")) await print((await import("./contests.ts")).contestFigures());
if (parts.includes("groups")) await print((await import("./groups.ts")).groupFigures(scratch));
if (parts.includes("school")) await print((await import("./school.ts")).schoolFigures(scratch));
if (parts.includes("serve")) await print((await import("./serve.ts")).serveFigures(scratch));
if (parts.includes("slow-disk")) await print((await import("./serve.ts")).slowDiskFigures(scratch));
if (parts.includes("soak")) await print((await import("./serve.ts")).soakFigures(scratch));
// Last: it writes hundreds of megabytes, and a busy disk slows every commit.
if (parts.includes("backup")) {
  const large = await (await import("./server.ts")).BenchServer.start(100_000);
  await print((await import("./backup.ts")).backupFigures(scratch, large)).finally(() => large.stop());
}
