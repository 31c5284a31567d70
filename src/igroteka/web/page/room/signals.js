/**
 * What a change in the room sounds like.
 * @import { Snapshot } from "../contract.js"
 * @import { Room } from "./room.js"
 */
import { announce } from "../lib/feedback.js";
import { playSound } from "../lib/sound.js";
import { isMyTurn, myResult } from "../lib/visited.js";

/** @param {Room} room @param {Snapshot} previous */
export function signalChange({ snapshot, t, name }, previous) {
  if (snapshot.status === "over" && previous.status !== "over") {
    playSound(myResult(snapshot) === "lost" ? "lose" : "win");
  } else if (isMyTurn(snapshot) && !isMyTurn(previous)) {
    playSound("turn");
  }
  for (const { seat } of snapshot.players) {
    if (previous.players.some((player) => player.seat === seat)) continue;
    announce(t("room.joined", { name: name(seat) }));
    if (snapshot.status === "lobby") playSound("good");
  }
}
