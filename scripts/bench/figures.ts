export interface Figure {
  name: string;
  measured: string;
  baseline?: string;
  result?: string;
  target?: string;
  met?: boolean;
}

type Target = { atMost: number } | { atLeast: number };

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function amount(value: number, unit: string): string {
  return `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`.trim();
}

export function ratio(name: string, measured: number, baseline: number, unit: string, target?: Target): Figure {
  const times = measured / baseline;
  const figure = {
    name,
    measured: amount(measured, unit),
    baseline: amount(baseline, unit),
    result: `${times.toFixed(2)}×`,
  };
  if (!target) return figure;
  if ("atMost" in target) return { ...figure, target: `≤ ${target.atMost}×`, met: times <= target.atMost };
  return { ...figure, target: `≥ ${target.atLeast}×`, met: times >= target.atLeast };
}

export function bounded(name: string, measured: number, unit: string, atMost: number): Figure {
  return { name, measured: amount(measured, unit), target: `≤ ${amount(atMost, unit)}`, met: measured <= atMost };
}

export function tableRow({ name, measured, baseline = "", result = "", target = "", met }: Figure): string {
  return `| ${[name, measured, baseline, result, met === false ? `${target}, **missed**` : target].join(" | ")} |`;
}

/** Takes turns between the measurements, so that a slow moment of the machine falls on all alike. Gives medians. */
export async function interleaved(rounds: number, measures: readonly (() => Promise<number>)[]): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median);
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What all the objects together have used since the Worker started. Alarms count as requests, and setting one as a row. */
export interface ObjectUse {
  requests: number;
  written: number;
}
