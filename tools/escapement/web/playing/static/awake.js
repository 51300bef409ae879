// A phone that stands in for the box must not go dark in the middle of a game.
let wanted = false;
let lock = null;

async function renew() {
  if (!wanted || lock || document.hidden || !navigator.wakeLock) return;
  try {
    lock = navigator.wakeLock.request("screen");
    (await lock).onrelease = () => (lock = null);
  } catch {
    lock = null; // some browsers grant it only after a touch
  }
}

export function keepAwake(on) {
  wanted = on;
  renew();
}

document.addEventListener("visibilitychange", renew);
addEventListener("pointerup", renew, true);
