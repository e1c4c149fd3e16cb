import type { Alarm } from "../platform.ts";

/** On Cloudflare an alarm that is this late may never ring. */
export const STALE_ALARM_MS = 60_000;

/** Makes an alarm ring no later than `time`. An object has one alarm for all its jobs, so a sooner one is left alone. */
export async function ringBy(alarm: Alarm, time: number, now: number): Promise<void> {
  const set = await alarm.get();
  if (set === null || set > time || set < now - STALE_ALARM_MS) await alarm.set(time);
}
