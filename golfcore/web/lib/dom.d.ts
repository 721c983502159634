// What checked scripts see of dom.js, which is not itself checked.

export type Child = Node | string | number | false | null | undefined | Child[];
export function el(selector: string, attributes?: Record<string, unknown>, ...children: Child[]): HTMLElement;
export function patch(parent: Element, ...children: Child[]): void;
export function fromServer(html: string): Node[];
export function onKeys(handle: (key: string) => unknown, root: Element, signal: AbortSignal): void;
export function copyText(text: string): Promise<boolean>;
