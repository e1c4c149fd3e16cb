/**
 * Waits until `isMet`, which is tried now and each time that `changes` emits "change". Polling would take the two cores
 * from the processes that are being waited for. After a minute it fails, with what `seen` gives.
 */
export function until(changes, isMet, seen) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => end(() => reject(new Error(seen()))), 60_000);
    const check = () => isMet() && end(resolve);
    function end(settle) {
      clearTimeout(timer);
      changes.off("change", check);
      settle();
    }
    changes.on("change", check);
    check();
  });
}
