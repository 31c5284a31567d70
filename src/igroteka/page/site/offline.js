/**
 * The page's side of the service worker: it fills the device's cache, and moves to a new release.
 * @import { MissingFile } from "./state.js"
 */
import { language } from "../lib/i18n.js";
import { RELEASE, state, untilIdle, update } from "./state.js";

const SITE = new URL("../", RELEASE);
/** Python starts uncached rather than wait longer for the service worker. */
const PATIENCE_MS = 4000;
/** The rest of the line is left to whatever the player is waiting for. */
const AT_ONCE = 4;

/** It is missing over plain HTTP, and withheld where the browser may store nothing. */
const workers = (() => {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
})();

const registration = async () => workers?.getRegistration(SITE).catch(() => undefined);

/** @returns {Promise<unknown>} */
const newController = () =>
  new Promise((go) => {
    workers?.addEventListener("controllerchange", go, { once: true });
    setTimeout(go, PATIENCE_MS);
  });

/** A release that has been downloaded takes over as the page opens, before any game has begun. */
export async function takeWaitingRelease() {
  // A slow device may change its worker at any moment, even while this is waiting.
  workers?.addEventListener("controllerchange", reloadIfReplaced);
  const waiting = (await registration())?.waiting;
  waiting?.postMessage("take-over");
  if (waiting) await newController().then(reloadIfReplaced);
  else void reloadIfReplaced();
}

export async function moveToNewestRelease() {
  const waiting = (await registration())?.waiting;
  if (waiting) waiting.postMessage("take-over");
  else location.reload();
}

/** Every tab moves at once, so that no old Python opens games that a newer one has saved. */
async function reloadIfReplaced() {
  const kept = await askWhatIsKept();
  if (kept && kept.release !== RELEASE.href && kept.isComplete) location.reload();
}

/** @returns {Promise<{release: string, isComplete: boolean, missing: MissingFile[]} | null>} */
async function askWhatIsKept() {
  if (!workers?.controller) return null;
  return fetch(new URL("kept.json", SITE)).then(
    (answer) => (answer.ok ? answer.json() : null),
    () => null,
  );
}

export async function countMissing() {
  const kept = await askWhatIsKept();
  update({ missing: kept?.release === RELEASE.href ? kept.missing : null });
}

/**
 * It settles once Python's files would pass through the cache, so that none is fetched twice.
 * @param {Promise<unknown>} firstScreen
 * @param {{wanted: Promise<unknown>, playing: Promise<unknown>}} python
 */
export async function keepForOffline(firstScreen, { wanted, playing }) {
  if (!workers?.controller) await Promise.race([firstScreen, wanted]);
  if (!workers || state.failure === "too-old") return;
  const registering = workers.register(new URL("service-worker.js", SITE)).then(watchReleases);
  const isRegistered = registering.then(
    () => true,
    () => false,
  );
  if (!workers.controller && (await isRegistered) && !workers.controller) await newController();
  workers.addEventListener("controllerchange", () => download());
  addEventListener("online", () => download());
  addEventListener("appinstalled", () => download(true));
  void firstScreen.then(() => download(matchMedia("(display-mode: standalone)").matches));
  void playing.then(() => ((hasPlayed = true), download()));
  // Firefox asks the player, so the browser is asked only when there is something to keep.
  void wanted.then(() => navigator.storage?.persist?.()).catch(() => {});
}

/** @param {ServiceWorkerRegistration} registered */
function watchReleases(registered) {
  const check = () => update({ isOutdated: Boolean(registered.waiting && registered.active) });
  const follow = () => registered.installing?.addEventListener("statechange", check);
  registered.addEventListener("updatefound", follow);
  follow();
  // A page that was opened by force of a reload, or too early, has no service worker yet.
  if (!workers?.controller) registered.active?.postMessage("take-over");
  // An installed page may stay open for weeks.
  const lookForRelease = () => document.hidden || registered.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForRelease);
  addEventListener("pack-lost", lookForRelease);
}

let wantsEverything = false;
let hasPlayed = false;
let downloading = Promise.resolve();

/** @param {MissingFile} file */
export const isForOwnGames = ({ need }) => need === "play" || need === language();

/** Only some browsers tell that data is dear. */
function isDataCheap() {
  const { connection } = /** @type {any} */ (navigator);
  return navigator.onLine && !connection?.saveData && connection?.type !== "cellular";
}

/** A glance costs only the board games. Who plays gets the word games too. @param {MissingFile} file */
const isWanted = (file) =>
  file.isEssential || wantsEverything || (hasPlayed && isForOwnGames(file) && isDataCheap());

/** The other language's words and the kits come only if they are asked for. */
export function download(everything = false) {
  wantsEverything ||= everything;
  return (downloading = downloading.then(fetchMissing));
}

/** Python's own files have the line to themselves, because a player may be waiting for them. */
async function fetchMissing() {
  await countMissing();
  const wanted = (state.missing ?? []).filter(isWanted);
  const first = wanted.filter(({ need }) => need === "start");
  /** @type {Map<string, number>} */
  const arrived = new Map();
  /** A host compresses what it sends, so a share is truer than a count of bytes. @param {MissingFile[]} files */
  function percent(files) {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const loaded = files.reduce((sum, { url }) => sum + (arrived.get(url) ?? 0), 0);
    return size ? Math.floor((100 * loaded) / size) : 100;
  }
  const tell = () => update({ download: { all: percent(wanted), start: percent(first) } });
  let isBroken = false;
  /** @param {MissingFile[]} queue */
  async function work(queue) {
    for (let file; !isBroken && (file = queue.shift()); tell()) {
      if (file.need !== "start") await untilIdle();
      const answer = await fetch(file.url, { method: "HEAD" }).catch(() => null);
      if (answer?.ok) arrived.set(file.url, file.size);
      else isBroken = true;
    }
  }
  /** @param {MissingFile[]} queue */
  const fetchAll = (queue) => Promise.all(Array.from({ length: AT_ONCE }, () => work(queue)));

  update({ isDownloadBroken: false });
  if (wanted.length === 0) return;
  tell();
  const progress = new BroadcastChannel(RELEASE.href);
  progress.onmessage = ({ data }) => (arrived.set(data.url, data.loaded), tell());
  await fetchAll([...first]);
  await fetchAll(wanted.filter((file) => !first.includes(file)));
  progress.close();
  await countMissing();
  update({ isDownloadBroken: isBroken, download: null });
}
