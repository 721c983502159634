// What checked scripts see of cards.js, which is not itself checked.

export function card(face: Record<string, unknown>): HTMLElement;
export function cardBack(attributes?: Record<string, unknown>): HTMLElement;
export function animate(element: Element, ...how: Parameters<Element["animate"]>): void;
