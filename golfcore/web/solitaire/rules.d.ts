// What checked scripts see of rules.js, which is not itself checked.

export type Move = number | "draw";
export type Position = import("./offline.js").Position;
export type Rules = import("./offline.js").Rules & { names: Record<string, string> };

export const DRAW: "draw";
export const COLUMNS: number[];
export function cardsLeft(position: Position): number;
export function golfScore(position: Position): number;
export function positionAfter(rules: Rules, start: Position, moves: Move[]): Position;
export function whyNot(rules: Rules, position: Position, move: Move): string | null;
export function isOver(rules: Rules, position: Position): boolean;
