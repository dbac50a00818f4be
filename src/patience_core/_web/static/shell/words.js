/** The server's notation, and numbers, as a player would say them. */

/** @import { Table } from "../types.d.ts" */
import { el } from "../dom.js";
import { capital, cardWords, counted, pileWords } from "../felt/words.js";

export { capital, counted };

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const CARD = /\b([A2-9TJQK][CDHS])\b/;
const PILE = /\b(?:(space|cell|column|pile) )?([a-z]+\d+)\b(?![-:]\w)/g;
// Without this, some phones draw a suit as an emoji.
const AS_TEXT = "\uFE0E";

/**
 * Round a share, but never to a certainty that it is not.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

/** @param {string} deal */
export function dealName(deal) {
  return deal.startsWith("board-") ? "Pasted board" : `Deal ${deal}`;
}

/**
 * Make a sentence about a table. Its piles have no labels, so `t5` becomes "column 5", and a
 * pile of a pyramid goes by its card.
 * @param {string} text
 * @param {Table} table
 */
export function aboutTable(text, table) {
  const shingled = new Set(table.piles.filter((pile) => !pile.mark).map((pile) => pile.name));
  const named = text.replace(PILE, (whole, kind, name) => {
    const pile = table.piles.find((other) => other.name === name);
    if (!pile) return whole;
    if (kind === "space") return `empty ${pileWords(table, name)}`;
    if (shingled.has(name) && pile.cards.length) return pile.cards.at(-1) ?? "a face-down card";
    return pileWords(table, name);
  });
  return capital(named);
}

/**
 * Show each card that a text names, such as `TH`, as a small card.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD).map((part, index) => {
    if (index % 2 === 0) return part;
    const [rank, suit] = part;
    const face = `${rank === "T" ? "10" : rank}${SUITS[suit]}${AS_TEXT}`;
    const attributes = { role: "img", "aria-label": cardWords(part), "data-suit": suit };
    return el("span", { class: "named-card", ...attributes }, face);
  });
}

/**
 * Spell cards out for a screen reader.
 * @param {string} text
 */
export function spoken(text) {
  return text.replace(new RegExp(CARD, "g"), cardWords);
}
