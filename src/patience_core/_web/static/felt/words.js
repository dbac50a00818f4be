/** The table in words, for a screen reader and for the status line. */

/** @import { Card, Pile, Step, Table } from "../types.d.ts" */

import { RANK_LETTERS } from "./shapes.js";

const RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const MOST_TOLD = 4;

/** @param {Card} card */
export function cardWords(card) {
  return card ? `${RANKS[RANK_LETTERS.indexOf(card[0])]} of ${SUITS[card[1]]}` : "a face-down card";
}

/** @param {Card[]} cards */
export function runWords(cards) {
  return (
    cardWords(cards[0]) + (cards.length > 1 ? ` and ${counted(cards.length - 1, "more card")}` : "")
  );
}

/**
 * Name a pile by its role and its place among those with that role, as "column 3".
 * @param {Table} table
 * @param {string} name
 */
export function pileWords(table, name) {
  const pile = table.piles.find((other) => other.name === name);
  if (!pile || pile.role === "extra") return `pile ${name}`;
  const alike = table.piles.filter((other) => other.role === pile.role);
  return alike.length > 1 ? `${pile.role} ${alike.indexOf(pile) + 1}` : `the ${pile.role}`;
}

/**
 * Say what is in sight in a pile.
 * @param {Table} table
 * @param {Pile} pile
 */
export function pileLabel(table, pile) {
  const name = capital(pileWords(table, pile.name).replace(/^the /, ""));
  const { cards, mark, spread } = pile;
  if (!cards.length) {
    const start = [mark?.rank && RANKS[mark.rank - 1], mark?.suit && SUITS[mark.suit]].filter(
      Boolean,
    );
    return `${name}: empty${start.length ? `, for ${start.join(" of ")}` : ""}`;
  }
  const shown = cards.slice(-(spread ?? cards.length));
  const parts = [];
  let backs = 0;
  for (const [n, card] of shown.entries()) {
    backs = card ? 0 : backs + 1;
    if (card) parts.push(cardWords(card));
    else if (shown[n + 1] !== null) parts.push(`${backs} face down`);
  }
  if (shown.length === cards.length) return `${name}: ${parts.join(", ")}`;
  return `${name}: ${counted(cards.length, "card")}, ${shown.some(Boolean) ? `with ${parts.join(", ")} on top` : "face down"}`;
}

/**
 * Say what a click for a draw would do.
 * @param {Table} table
 * @param {number} left The cards in the stock.
 */
export function drawLabel({ can_draw, redeals }, left) {
  const action = can_draw ? (left ? "Draw" : "Redeal") : "No draw";
  const again = redeals === null ? "" : `, ${counted(redeals, "redeal")} left`;
  return `Stock: ${left ? counted(left, "card") : "empty"}${again}. ${action}`;
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 * @param {string[]} targets
 */
export function heldWords(table, cards, targets) {
  const names = targets.slice(0, MOST_TOLD).map((name) => pileWords(table, name));
  if (targets.length > MOST_TOLD) names.push(counted(targets.length - MOST_TOLD, "other pile"));
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
  return `${capital(runWords(cards))} can go ${list ? `to ${list}` : "nowhere for now"}.`;
}

/**
 * Tell what some moves did. Of many, it tells the first.
 * @param {Table} table
 * @param {Step[]} steps
 */
export function stepWords(table, steps) {
  const told = steps.length > MOST_TOLD ? steps.slice(0, 1) : steps;
  const sentences = told.flatMap((step) => {
    const changes = step.events.flatMap((event) => {
      if (event.type === "turn" && event.card) {
        return [`${cardWords(event.card)} turns up in ${pileWords(table, event.pile)}`];
      }
      if (event.type !== "move") return [];
      const { cards, to } = event;
      const what = cards[0] ? runWords(cards) : counted(cards.length, "card");
      return [`${what} to ${pileWords(table, to)}`];
    });
    return changes.length > 13 ? ["the cards are dealt out"] : changes;
  });
  if (told.length < steps.length) sentences.push(`then ${steps.length - 1} more moves`);
  if (table.won) sentences.push("you have won");
  return sentences.map((sentence) => `${capital(sentence)}.`).join(" ");
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
