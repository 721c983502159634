// What checked scripts see of board.js, which is not itself checked.

import type { Move, Position, Rules } from "./rules.js";

export function number(value: number): string;
export function rankLabel(rank: string): string;
export function figures(position: Position, more?: Record<string, number | null>): HTMLElement;
export function figure(label: string, value: string): HTMLElement;
export function moveOfKey(key: string): Move | null;
export class Board {
  constructor(rules: Rules, onMove?: ((move: Move) => void) | null);
  element: HTMLElement;
  show(start: Position, position: Position, hinted?: Move[]): void;
  shake(position: Position, move: Move): void;
}
